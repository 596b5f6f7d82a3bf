"""All the devices together: which one is in use, and pads that come and go."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

import pygame
from pygame import Event
from pygame._sdl2 import controller

from ...text import tr
from .intents import Intent
from .keyboard import Keyboard
from .labels import Device
from .mouse import Mouse
from .pad import Pad

_PAD_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)


class Devices:
    """Any pad speaks for whoever is to move, so players can share one or hold one each."""

    def __init__(self, tell: Callable[[str], None], on_pad_lost: Callable[[], None]) -> None:
        self._tell = tell
        self._on_pad_lost = on_pad_lost
        self._mouse = Mouse()
        self._keyboard = Keyboard()
        self._pads: dict[int, Pad] = {}
        self._last_used: Mouse | Keyboard | Pad | None = None
        pygame.joystick.init()
        controller.init()
        pygame.key.stop_text_input()

    @property
    def in_use(self) -> Device:
        """The one used last. Before any was, a pad that is plugged in is the best guess."""
        source = self._last_used or next(iter(self._pads.values()), self._keyboard)
        if isinstance(source, Pad):
            return source.device
        return Device.MOUSE if source is self._mouse else Device.KEYBOARD

    @property
    def held(self) -> bool:
        return self._keyboard.held or any(pad.held for pad in self._pads.values())

    def set_typing(self, typing: bool) -> None:
        if typing != self._keyboard.typing:
            self._keyboard.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: Event, units_per_point: float) -> Iterator[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type in _PAD_EVENTS:
            if pad := self._pads.get(event.instance_id):
                yield from self._from(pad, pad.translate(event))
        else:
            in_use = self._last_used in (None, self._mouse)
            yield from self._from(
                self._mouse, self._mouse.translate(event, units_per_point, in_use)
            )
            yield from self._from(self._keyboard, self._keyboard.translate(event))

    def update(self, dt: float) -> Iterator[Intent]:
        """The intents of whatever is being held."""
        yield from self._from(self._keyboard, self._keyboard.update(dt))
        for pad in list(self._pads.values()):
            yield from self._from(pad, pad.update(dt))

    def rumble(self, strength: float, seconds: float) -> None:
        if isinstance(self._last_used, Pad):
            self._last_used.rumble(strength, seconds)

    def _from(self, source: Mouse | Keyboard | Pad, intents: Iterable[Intent]) -> Iterator[Intent]:
        for intent in intents:
            self._last_used = source
            yield intent

    def _plug(self, index: int) -> None:
        if index >= pygame.joystick.get_count():
            return  # it was pulled out again before its event was read
        try:
            opened = controller.Controller(index)
            instance = opened.as_joystick().get_instance_id()
            mapped = opened.get_mapping().keys()
        except pygame.error:
            self._tell(tr("This gamepad cannot be used, because its buttons are not known."))
            return
        if "a" not in mapped or not mapped & {"dpup", "leftx"}:
            self._tell(
                tr("This gamepad cannot be used: it needs an A button and a stick or D-pad.")
            )
        elif instance not in self._pads:
            self._pads[instance] = Pad(opened)
            if self._last_used:
                self._tell(tr("A gamepad is connected."))

    def _unplug(self, instance: int) -> None:
        pad = self._pads.pop(instance, None)
        if pad and pad is self._last_used:
            self._last_used = self._keyboard
            self._on_pad_lost()
