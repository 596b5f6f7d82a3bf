"""The keyboard."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Event, Vector2

from .held import Repeater, view_intents
from .intents import Action, Intent, Steer, Typed, Zoom

_ALWAYS: dict[int, Intent] = {
    pygame.K_UP: Steer(0, -1),
    pygame.K_DOWN: Steer(0, 1),
    pygame.K_LEFT: Steer(-1, 0),
    pygame.K_RIGHT: Steer(1, 0),
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_TAB: Action.STEP_ON,
    pygame.K_PAGEUP: Action.PREVIOUS,
    pygame.K_PAGEDOWN: Action.NEXT,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_F11: Action.FULL_SCREEN,
}
_UNLESS_TYPING: dict[int, Intent] = {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_q: Action.PREVIOUS,
    pygame.K_e: Action.NEXT,
    pygame.K_x: Action.OTHER_TILE,
    pygame.K_h: Action.HINT,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_f: Action.FIT,
    pygame.K_p: Action.PAUSE,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Zoom(1.2)),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Zoom(1 / 1.2)),
}
_WITH_CONTROL: dict[int, Intent] = {
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
}
_WITH_SHIFT: dict[Intent | None, Intent] = {
    Action.STEP_ON: Action.STEP_BACK,
    Action.UNDO: Action.REDO,
}
_LOOK = {pygame.K_w: (0, -1), pygame.K_a: (-1, 0), pygame.K_s: (0, 1), pygame.K_d: (1, 0)}
_REPEATING = (Action.STEP_ON, Action.STEP_BACK, Action.ERASE)


class Keyboard:
    def __init__(self) -> None:
        self.typing = False
        """While a name is typed, letters are text and not commands."""
        self._repeater = Repeater()
        self._looking: set[int] = set()

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._looking)

    def translate(self, event: Event) -> Iterator[Intent]:
        if event.type == pygame.TEXTINPUT and self.typing:
            yield Typed(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._repeater, self._looking = Repeater(), set()
        elif event.type == pygame.KEYUP:
            self._repeater.release(event.key)
            self._looking.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if intent := self._meaning(event.key, event.mod):
                if isinstance(intent, Steer | Zoom) or intent in _REPEATING:
                    self._repeater.hold(event.key, intent)
                yield intent
            elif event.key in _LOOK and not self.typing:
                self._looking.add(event.key)

    def update(self, dt: float) -> Iterator[Intent]:
        yield from self._repeater.update(dt)
        yield from view_intents(
            sum((Vector2(_LOOK[key]) for key in self._looking), Vector2()), 0, dt
        )

    def _meaning(self, key: int, modifiers: int) -> Intent | None:
        if modifiers & pygame.KMOD_ALT:
            return Action.FULL_SCREEN if key == pygame.K_RETURN else None
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            intent = _WITH_CONTROL.get(key)
        else:
            intent = _ALWAYS.get(key) or (None if self.typing else _UNLESS_TYPING.get(key))
        return _WITH_SHIFT.get(intent, intent) if modifiers & pygame.KMOD_SHIFT else intent
