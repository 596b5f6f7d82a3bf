"""The translation of mouse events into intents. SDL reports one finger as a mouse too."""

from __future__ import annotations

import math
from collections.abc import Iterator

import pygame
from pygame import Event, Vector2

from .intents import Action, Drag, Grab, Intent, Point, Release, Scroll, Swipe, Zoom
from .labels import Device
from .wheel import Wheel

SLACK = 14
"""The distance that the pointer may move without starting a drag, or waking an unused mouse."""
_SWIPE = 70  # how far a press must travel to turn a page
_WINDOW_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_SETTLING = 0.5  # seconds


class Mouse:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._at = Vector2()
        self._grabbed_at: Vector2 | None = None
        self._dragging = False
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
        """Forget the press that is under way, so that releasing the button makes no click."""
        self._grabbed_at, self._dragging = None, False

    def _move(self, to: Vector2, in_use: bool) -> Iterator[Intent]:
        by = to - self._at
        if not in_use and by.length() < SLACK:
            return
        self._at = to
        if self._grabbed_at is None:
            yield Point(to)
        elif self._dragging:
            yield Drag(to, by)
        elif to.distance_to(self._grabbed_at) > SLACK:
            self._dragging = True
            yield Drag(to, to - self._grabbed_at)

    def _scroll(self, amount: float, now: float) -> Iterator[Intent]:
        ctrl = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if self._dragging or ctrl:
            yield Zoom(1.15 ** pygame.math.clamp(amount, -1, 1), self._at)
        elif step := self._wheel.turn(-amount, now):
            yield Scroll(step, self._at)

    def _button(self, button: int, down: bool) -> Iterator[Intent]:
        if button == pygame.BUTTON_LEFT and down:
            self._grabbed_at, self._dragging = self._at, False
            yield Point(self._at)
            yield Grab(self._at)
        elif button == pygame.BUTTON_LEFT and self._grabbed_at is not None:
            travel = self._at - self._grabbed_at
            release = Release(self._at, self._dragging or travel.length() > SLACK)
            self.let_go()
            yield release
            if travel.length() > _SWIPE:
                yield Swipe(1 if max(travel, key=abs) < 0 else -1)
        elif button == pygame.BUTTON_RIGHT and down:
            yield Point(self._at)
            yield Scroll(1, self._at)
        elif button == pygame.BUTTON_X1 and down:
            yield Action.BACK
