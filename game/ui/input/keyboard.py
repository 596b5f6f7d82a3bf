"""The translation of keyboard events into intents."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Event, Vector2

from .controls import Controls
from .held import Repeater
from .intents import Action, Composing, Intent, KeyPress, Listening, Typed
from .key_layout import PLACES
from .keymap import Stroke
from .labels import Device

_LOOKS = {
    Action.LOOK_UP: Vector2(0, -1),
    Action.LOOK_DOWN: Vector2(0, 1),
    Action.LOOK_LEFT: Vector2(-1, 0),
    Action.LOOK_RIGHT: Vector2(1, 0),
}
_SIGNS_ON_THE_KEYPAD = (pygame.KSCAN_KP_PLUS, pygame.KSCAN_KP_MINUS)
_DIGITS_ON_THE_KEYPAD = range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_PERIOD + 1)


class Keyboard:
    device = Device.KEYBOARD

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._repeater = Repeater()
        self._looking: dict[int, Vector2] = {}
        self._composing = False

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._looking)

    def translate(self, event: Event) -> Iterator[Intent]:
        typing = self._controls.typing
        self._composing &= typing
        if event.type == pygame.TEXTINPUT and typing:
            self._composing = False
            yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING and typing:
            self._composing = bool(event.text)
            yield Composing(event.text)
        elif event.type == pygame.KEYMAPCHANGED:
            self._controls.reload()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._repeater, self._looking, self._composing = Repeater(), {}, False
        elif event.type == pygame.KEYUP:
            self._repeater.release(self._place(event))
            self._looking.pop(self._place(event), None)
        elif event.type == pygame.KEYDOWN and not self._composing:  # or it is the input method's
            yield from self._press(self._place(event), event.mod)

    def update(self, dt: float) -> Iterator[Intent]:
        """Yield this frame's intents from the keys that are held."""
        yield from self._repeater.update(dt, sum(self._looking.values(), Vector2()))

    def _place(self, event: Event) -> int:
        """Return the key's scancode. On-screen keyboards may send none, so it is looked up."""
        return event.dict.get("scancode") or self._controls.keys.layout.place_of(event.key)

    def _press(self, place: int, modifiers: int) -> Iterator[Intent]:
        ctrl, command = bool(modifiers & pygame.KMOD_CTRL), bool(modifiers & pygame.KMOD_GUI)
        shift, alt = bool(modifiers & pygame.KMOD_SHIFT), bool(modifiers & pygame.KMOD_ALT)
        if place not in PLACES or (ctrl and command):  # macOS answers the two together itself
            return
        stroke = Stroke(place, ctrl or command, shift, alt)
        if self._controls.typing and not stroke.ctrl and self._types(place, modifiers):
            return
        action = self._controls.keys.action_of(stroke)
        if self._controls.listening is Listening.CONTROLS and not (stroke.ctrl or stroke.alt):
            yield KeyPress(place, action)
        elif action in _LOOKS:
            self._looking[place] = _LOOKS[action]
        elif action:
            yield self._repeater.press(place, action)

    def _types(self, place: int, modifiers: int) -> bool:
        """Return whether a key types a character, and so is no command while text is typed."""
        if place in _DIGITS_ON_THE_KEYPAD:
            return bool(modifiers & pygame.KMOD_NUM)
        is_dead_key = place in range(pygame.KSCAN_MINUS, pygame.KSCAN_SLASH + 1)
        character = self._controls.keys.layout.character_at(place)
        return bool(character) or is_dead_key or place in _SIGNS_ON_THE_KEYPAD
