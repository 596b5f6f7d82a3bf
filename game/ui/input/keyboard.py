"""The keyboard."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Event

from .bindings import LOOK, STEER, ZOOM, Key, action_of_key
from .held import Repeater, look_of, view_intents
from .intents import Action, Intent, Typed, intent_of

_REPEATING = (*STEER, *ZOOM, Action.STEP_ON, Action.STEP_BACK, Action.ERASE)
_SIGNS_ON_THE_PAD = (pygame.K_KP_PLUS, pygame.K_KP_MINUS)


class Keyboard:
    def __init__(self) -> None:
        self.typing = False
        """While a name is typed, letters are text and not commands."""
        self._repeater = Repeater()
        self._looking: dict[int, Action] = {}

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._looking)

    def translate(self, event: Event) -> Iterator[Intent]:
        if event.type == pygame.TEXTINPUT and self.typing:
            yield Typed(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._repeater, self._looking = Repeater(), {}
        elif event.type == pygame.KEYUP:
            self._repeater.release(event.key)
            self._looking.pop(event.key, None)
        elif event.type == pygame.KEYDOWN and (action := self._meaning(event.key, event.mod)):
            if action in LOOK:
                self._looking[event.key] = action
                return
            if action in _REPEATING:
                self._repeater.hold(event.key, intent_of(action))
            yield intent_of(action)

    def update(self, dt: float) -> Iterator[Intent]:
        yield from self._repeater.update(dt)
        yield from view_intents(look_of(lambda action: action in self._looking.values()), 0, dt)

    def _meaning(self, code: int, modifiers: int) -> Action | None:
        key = Key(
            code,
            ctrl=bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            shift=bool(modifiers & pygame.KMOD_SHIFT),
            alt=bool(modifiers & pygame.KMOD_ALT),
        )
        is_text = not key.ctrl and (
            pygame.K_SPACE <= code <= pygame.K_z or code in _SIGNS_ON_THE_PAD
        )
        return None if self.typing and is_text else action_of_key(key)
