"""All the devices together: which one is in use, and which of their presses were meant."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from ...rules import Colour
from ...text import tr
from .controls import Controls
from .fingers import Fingers
from .guard import PressGuard
from .intents import Intent, Listening
from .keyboard import Keyboard
from .labels import Control, Device, label
from .mouse import Mouse
from .pad import Pad
from .seating import Seating

_PAD_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
_TWIN_LAG = 0.08  # seconds by which a driver's copy of a pad may trail the real one
_ATTENTION = 50  # seconds

Source = Mouse | Keyboard | Pad


class Devices:
    """Until pads have taken seats, any of them speaks for whoever is to move."""

    def __init__(
        self, controls: Controls, tell: Callable[[str], None], on_pad_lost: Callable[[], None]
    ) -> None:
        self.controls = controls
        self.now = 0.0
        """When the events in hand happened. The loop sets it."""
        self.used_at = self.pad_used_at = -math.inf
        self.guard = PressGuard()
        self.awake_until = -math.inf
        """The loop does not doze before then, though it may have nothing to draw."""
        self._is_in_background = False
        self._tell = tell
        self._on_pad_lost = on_pad_lost
        self._mouse, self._finger = Mouse(), Mouse()
        self._fingers = Fingers()
        self._keyboard = Keyboard(controls)
        self._pads: dict[int, Pad] = {}
        self.seating = Seating(self._pads.values(), controls)
        self._last_used: Source | None = None
        self._latest: dict[type, tuple[Source, float]] = {}
        pygame.joystick.init()
        controller.init()
        pygame.key.stop_text_input()

    @property
    def in_use(self) -> Device:
        """The one used last. Before any was, a pad that is plugged in is the best guess."""
        source = self._last_used or next(iter(self._pads.values()), self._keyboard)
        if isinstance(source, Pad):
            return source.device
        if source is self._finger:
            return Device.TOUCH
        return Device.MOUSE if source is self._mouse else Device.KEYBOARD

    @property
    def pad_kind(self) -> Device:
        """Of the pad in use, or else of any that is plugged in."""
        pads = (each for each in (self._last_used, *self._pads.values()) if isinstance(each, Pad))
        return next((pad.device for pad in pads), Device.PAD)

    @property
    def are_attended(self) -> bool:
        """Whether any was used lately. If not, what only moves for show may rest."""
        return self.now < self.used_at + _ATTENTION

    @property
    def held(self) -> bool:
        return self._keyboard.held or any(pad.held for pad in self._pads.values())

    def label(self, control: Control, device: Device | None = None) -> str:
        """The control's name on a device, or on the one in use. It is empty where there is none."""
        return label(control, device or self.in_use, self.controls)

    def listen(self, listening: Listening) -> None:
        if (typing := listening is Listening.TEXT) != self.controls.typing:
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        self.controls.listening = listening

    def set_background(self, is_in_background: bool) -> None:
        """Keys and mouse go to the window in front by themselves. Pads speak to every window."""
        if is_in_background != self._is_in_background:
            self._is_in_background, self.guard.hidden_at = is_in_background, self.now
            for pad in self._pads.values():
                pad.let_go()

    def translate(self, event: Event, units_per_point: float, size: Vector2) -> Iterator[Intent]:
        """Yield what an event means, in a window of this size in layout units."""
        control = (event.type, *map(event.dict.get, ("key", "button", "axis")))
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type in _PAD_EVENTS:
            if (pad := self._pads.get(event.instance_id)) and not self._is_in_background:
                if event.type == pygame.CONTROLLERBUTTONDOWN:
                    self._note_press(pad, event.button)
                yield from self._from(pad, pad.translate(event), (pad, control))
        else:
            # SDL reports the first finger as a mouse too, and taps and drags are read from that.
            yield from self._from(self._finger, self._fingers.translate(event, size))
            if self._fingers.are_several:
                self._finger.let_go()
                self._mouse.let_go()
            pointer = self._finger if event.dict.get("touch") else self._mouse
            pointing = pointer.translate(
                event, units_per_point, self._last_used is pointer, self.now
            )
            yield from self._from(pointer, pointing, control)
            yield from self._from(self._keyboard, self._keyboard.translate(event), control)

    def update(self, dt: float) -> Iterator[Intent]:
        """The intents of whatever is being held."""
        self._free_false_copies()
        yield from self._from(self._keyboard, self._keyboard.update(dt))
        for pad in list(self._pads.values()):
            yield from self._from(pad, pad.update(dt))

    def rumble(self, strength: float, seconds: float, seat: Colour | None) -> None:
        """Where pads have seats: that seat's pad, or without one all. Else the pad in use."""
        holders = self.seating.holders if self.seating.binds else {}
        pads = {pad for colour, pad in holders.items() if seat in (None, colour)}
        for pad in () if self._is_in_background else self._pads.values():
            if pad in pads or (not holders and pad is self._last_used):
                pad.rumble(strength, seconds)

    def _from(
        self, source: Source, intents: Iterable[Intent], control: Hashable = None
    ) -> Iterator[Intent]:
        for intent in intents:
            if (isinstance(source, Pad) and source.original) or self._is_twin(source, intent):
                continue
            self._last_used, self.used_at = source, self.now
            self.seating.speaker = source if isinstance(source, Pad) else None
            if self.seating.speaker:
                self.pad_used_at = self.now
            if meant := self.guard.sift(intent, control, self.now):
                yield meant

    def _is_twin(self, source: Source, intent: Intent) -> bool:
        """Drivers show one pad twice, or as keys too, and a touch screen as a mouse too."""
        other, when = self._latest.get(type(intent), (source, 0))
        is_twin = other is not source and self.now - when < _TWIN_LAG
        is_twin = is_twin and not all(map(self.seating.is_seated, (source, other)))
        if not is_twin:
            self._latest[type(intent)] = source, self.now
        return is_twin

    def _note_press(self, pad: Pad, button: int) -> None:
        """Record a press, and mark the pad as a copy if another pad has just made the same one.

        Some drivers show one gamepad twice, and either may report first. A copy is ignored, or it
        would join as a second player. A pad that has a seat is never marked.
        """
        self._free_false_copies()
        pad.last_press = button, self.now
        if not self.seating.is_seated(pad):
            others = (each for each in self.seating.plugged if each is not pad)
            pad.original = pad.original or next((p for p in others if _in_step(p, pad)), None)

    def _free_false_copies(self) -> None:
        """Unmark each copy that has proved to be a pad of its own, or whose original is unplugged.

        The proof is a press that only one of the two has made.
        """
        for pad in self._pads.values():
            if original := pad.original:
                is_settled = self.now > max(pad.last_press[1], original.last_press[1]) + _TWIN_LAG
                if original not in self._pads.values() or (
                    is_settled and not _in_step(pad, original)
                ):
                    pad.original = None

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
            self._pads[instance] = Pad(opened, self.controls)
            if self._last_used:
                self._tell(tr("A gamepad is connected."))

    def _unplug(self, instance: int) -> None:
        pad = self._pads.pop(instance, None)
        was_in_use = pad is not None and pad is self._last_used
        if was_in_use:
            self._last_used, self.seating.speaker = self._keyboard, None
        if was_in_use or (self.seating.binds and self.seating.is_seated(pad)):
            self._on_pad_lost()


def _in_step(one: Pad, other: Pad) -> bool:
    """Return whether the last presses of two pads were of one button, at one moment."""
    (button, when), (other_button, other_when) = one.last_press, other.last_press
    return button == other_button and abs(when - other_when) < _TWIN_LAG
