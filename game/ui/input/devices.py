"""All input devices together: which one is in use, and what their events mean."""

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
_DUPLICATE_LAG = 0.08  # seconds by which a driver's second report of an input may trail the first
_ATTENTION = 50  # seconds without input, after which the player is taken to be away

Source = Mouse | Keyboard | Pad


class Devices:
    """The mouse, touch screen, keyboard and gamepads, as one source of intents."""

    def __init__(
        self, controls: Controls, tell: Callable[[str], None], on_pad_lost: Callable[[], None]
    ) -> None:
        self.controls = controls
        self.now = 0.0
        """The time of the events that are being handled. The main loop sets it."""
        self.used_at = self.pad_used_at = -math.inf
        self.guard = PressGuard()
        self._is_in_background = False
        self._tell = tell
        self._on_pad_lost = on_pad_lost
        self._mouse, self._finger = Mouse(Device.MOUSE), Mouse(Device.TOUCH)
        self._fingers = Fingers()
        self._keyboard = Keyboard(controls)
        self._pads: dict[int, Pad] = {}
        self.seating = Seating(self._pads.values(), controls)
        self._last_used: Source | None = None
        self._latest: dict[type, tuple[Source, Intent, float]] = {}
        """The last intent of each type that was let through, with its source and its time."""
        pygame.joystick.init()
        controller.init()
        pygame.key.stop_text_input()

    @property
    def in_use(self) -> Device:
        """The kind of device that was used last. At first that is a gamepad, if there is one."""
        return (self._last_used or next(iter(self._pads.values()), self._keyboard)).device

    @property
    def pad_kind(self) -> Device:
        """The make of the gamepad in use, or else of any that is plugged in."""
        pads = (each for each in (self._last_used, *self._pads.values()) if isinstance(each, Pad))
        return next((pad.device for pad in pads), Device.PAD)

    @property
    def are_attended(self) -> bool:
        """Whether any device was used lately. If not, decorative animation may stop."""
        return self.now < self.used_at + _ATTENTION

    @property
    def held(self) -> bool:
        """Whether a key, button or stick is being held, and so gives further intents."""
        return self._keyboard.held or any(pad.held for pad in self._pads.values())

    def label(self, control: Control, device: Device | None = None) -> str:
        """Return a control's name on a device, by default the one in use, or '' if it has none."""
        return label(control, device or self.in_use, self.controls)

    def listen(self, listening: Listening) -> None:
        """Set whether keys and buttons give commands, type text, or are being rebound."""
        if (typing := listening is Listening.TEXT) != self.controls.typing:
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        self.controls.listening = listening

    def set_background(self, is_in_background: bool) -> None:
        """Note whether the window is in the background, where gamepads must be ignored.

        The system sends keys and clicks only to the front window, but gamepad events to all.
        """
        if is_in_background != self._is_in_background:
            self._is_in_background, self.guard.hidden_at = is_in_background, self.now
            for pad in self._pads.values():
                pad.let_go()

    def translate(self, event: Event, units_per_point: float, size: Vector2) -> Iterator[Intent]:
        """Yield the intents that an event gives. `size` is the window's, in layout units."""
        control = (event.type, *map(event.dict.get, ("key", "button", "axis")))
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type in _PAD_EVENTS:
            if (pad := self._pads.get(event.instance_id)) and not self._is_in_background:
                if event.type == pygame.CONTROLLERBUTTONDOWN:
                    pad.pressed_at = self.now
                yield from self._accept(pad, pad.translate(event), (pad, control))
        else:
            # SDL reports the first finger as a mouse too, and taps and drags are read from that.
            yield from self._accept(self._finger, self._fingers.translate(event, size))
            if self._fingers.are_several:
                self._finger.let_go()
                self._mouse.let_go()
            pointer = self._finger if event.dict.get("touch") else self._mouse
            pointing = pointer.translate(
                event, units_per_point, self._last_used is pointer, self.now
            )
            yield from self._accept(pointer, pointing, control)
            yield from self._accept(self._keyboard, self._keyboard.translate(event), control)

    def update(self, dt: float) -> Iterator[Intent]:
        """Yield this frame's intents from the keys, buttons and sticks that are held."""
        self._free_false_copies()
        yield from self._accept(self._keyboard, self._keyboard.update(dt))
        for pad in list(self._pads.values()):
            yield from self._accept(pad, pad.update(dt))

    def rumble(self, strength: float, seconds: float, seat: Colour | None) -> None:
        """Rumble the gamepad of one seat, or those of all seats if `seat` is None.

        Unless several pads have seats, the pad in use rumbles.
        """
        holders = self.seating.holders if self.seating.binds else {}
        pads = {pad for colour, pad in holders.items() if seat in (None, colour)}
        for pad in () if self._is_in_background else self._pads.values():
            if pad in pads or (not holders and pad is self._last_used):
                pad.rumble(strength, seconds)

    def _accept(
        self, source: Source, intents: Iterable[Intent], control: Hashable = None
    ) -> Iterator[Intent]:
        """Yield the intents that are not duplicates or double presses, and note their source."""
        for intent in intents:
            if self._is_duplicate(source, intent):
                continue
            self._last_used, self.used_at = source, self.now
            self.seating.speaker = source if isinstance(source, Pad) else None
            if self.seating.speaker:
                self.pad_used_at = self.now
            if meant := self.guard.sift(intent, control, self.now):
                yield meant

    def _is_duplicate(self, source: Source, intent: Intent) -> bool:
        """Return whether an intent only repeats what another device has just reported.

        Drivers show one gamepad twice, or as keys too, and a touch screen as a mouse too. A pad
        that repeats another pad is marked as its copy and ignored from then on, since it might
        report first next time, and join as a second player. Two seated pads are always two.
        """
        if isinstance(source, Pad) and source.original:
            return True
        first, earlier, when = self._latest.get(type(intent), (source, intent, 0))
        are_seated = all(map(self.seating.is_seated, (source, first)))
        if first is source or are_seated or self.now - when >= _DUPLICATE_LAG:
            self._latest[type(intent)] = source, intent, self.now
            return False
        may_be_copy = intent == earlier and not self.seating.is_seated(source)
        if may_be_copy and isinstance(source, Pad) and isinstance(first, Pad):
            source.original = None if first.original else first  # or both might be ignored
        return True

    def _free_false_copies(self) -> None:
        """Stop ignoring a pad that was taken for a copy, once it or its original presses alone.

        A copy whose original is unplugged is freed too.
        """
        for pad in self._pads.values():
            if pad.original:
                earlier, later = sorted((pad.pressed_at, pad.original.pressed_at))
                is_lone_press = earlier + _DUPLICATE_LAG < later < self.now - _DUPLICATE_LAG
                if is_lone_press or pad.original not in self._pads.values():
                    pad.original = None

    def _plug(self, index: int) -> None:
        """Open a gamepad that was plugged in, or tell the player why it cannot be used."""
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
