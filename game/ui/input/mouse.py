"""The mouse, or a finger that SDL reports as one."""

from __future__ import annotations

import math
from collections.abc import Iterator

import pygame
from pygame import Event, Vector2

from .intents import Action, Drag, Grab, Intent, Pan, Point, Release, Scroll, Swipe, Zoom
from .wheel import Wheel

SLACK = 14
"""How far a hand may slip during a click, or nudge a mouse that is not in use."""
_SWIPE = 70  # how far a press must travel to turn a page
_WINDOW_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_SETTLING = 0.5  # seconds


class Mouse:
    def __init__(self) -> None:
        self._at = Vector2()
        self._grabbed_at: Vector2 | None = None
        self._dragging = False
        self._panning = False
        self._wheel = Wheel()
        self._window_moved_at = -math.inf

    def translate(
        self, event: Event, units_per_point: float, in_use: bool, now: float
    ) -> Iterator[Intent]:
        if event.type == pygame.MOUSEMOTION:
            to = Vector2(event.pos) * units_per_point
            is_resting = event.dict.get("rel") == (0, 0) or now < self._window_moved_at + _SETTLING
            if is_resting and not in_use:
                self._at = to  # the window has opened or moved, and not the hand
            yield from self._move(to, in_use)
        elif event.type in _WINDOW_MOVES:
            self._window_moved_at = now
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._at = Vector2(event.pos) * units_per_point
            yield from self._button(event.button, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type == pygame.MOUSEWHEEL and (amount := event.dict.get("precise_y", event.y)):
            yield from self._scroll(amount, now)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()

    def let_go(self) -> None:
        """Forget the press in hand, so that it comes to nothing."""
        self._grabbed_at, self._dragging, self._panning = None, False, False

    def _move(self, to: Vector2, in_use: bool) -> Iterator[Intent]:
        by = to - self._at
        if not in_use and by.length() < SLACK:
            return
        self._at = to
        if self._panning:
            yield Pan(by)
        elif self._grabbed_at is None:
            yield Point(to)
        elif self._dragging:
            yield Drag(to, by)
        elif to.distance_to(self._grabbed_at) > SLACK:
            self._dragging = True
            yield Drag(to, to - self._grabbed_at)

    def _scroll(self, amount: float, now: float) -> Iterator[Intent]:
        ctrl = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if self._panning or self._dragging or ctrl:
            yield Zoom(1.15 ** pygame.math.clamp(amount, -1, 1), self._at)
        elif step := self._wheel.turn(-amount, now):
            yield Scroll(step, self._at)

    def _button(self, button: int, down: bool) -> Iterator[Intent]:
        if button == pygame.BUTTON_MIDDLE:
            self._panning = down
        elif button == pygame.BUTTON_LEFT and down:
            self._grabbed_at, self._dragging = self._at, False
            yield Point(self._at)
            yield Grab(self._at)
        elif button == pygame.BUTTON_LEFT and self._grabbed_at is not None:
            travel = self._at - self._grabbed_at
            release = Release(self._at, self._dragging or travel.length() > SLACK)
            self._grabbed_at, self._dragging = None, False
            yield release
            if travel.length() > _SWIPE:
                yield Swipe(1 if max(travel, key=abs) < 0 else -1)
        elif button == pygame.BUTTON_RIGHT and down:
            yield Point(self._at)
            yield Scroll(1, self._at)
        elif button == pygame.BUTTON_X1 and down:
            yield Action.BACK
