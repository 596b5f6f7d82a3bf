"""The transition between scenes: long hexagons that sweep across the window."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface

from . import theme

_SECONDS = 0.36
_SLATS = 9
_SLANT = 0.2  # the share of the time by which the last slat trails the first
_LENGTH = 0.16  # of each hexagon, in widths of the window
_INKS = (theme.PLAIN.red, theme.PLAIN.white, theme.PLAIN.blue)


class Wipe:
    """One transition in progress, in which stripes sweep across and uncover the new scene.

    Their fronts set off at once. Their tails, which uncover the scene, wait for its pictures.
    """

    def __init__(self, window: Rect) -> None:
        self._window = window
        self._progress = self._front = self._drawn = 0.0
        tops = [window.height * n // _SLATS for n in range(_SLATS + 1)]
        self._open = [Rect(0, tops[n], 0, tops[n + 1] - tops[n]) for n in range(_SLATS)]

    @property
    def has_begun(self) -> bool:
        return self._progress > 0

    @property
    def is_done(self) -> bool:
        return self._progress >= 1

    def uncover(self, changed: list[Rect], dt: float) -> list[Rect]:
        """Move the tails on, and return the places to paint.

        These are the changes in what was already uncovered, and all that is uncovered now.
        """
        self._progress += dt / _SECONDS
        places = [part for slat in self._open for box in changed if (part := slat.clip(box))]
        for n, slat in enumerate(self._open):
            width = min(max(self._tail(n, self._progress), 0), self._window.width)
            if width > slat.width:
                places.append(Rect(slat.right, slat.top, width - slat.width, slat.height))
                slat.width = width
        return places

    def advance(self, surface: Surface, dt: float) -> list[Rect]:
        """Move the stripes' fronts on, draw what they have gained, and return those places."""
        self._front += dt / _SECONDS
        length, drawn = round(self._window.width * _LENGTH), []
        for n, slat in enumerate(self._open):
            tip, point = self._tail(n, self._front) + length, slat.height // 3
            back = max(self._tail(n, self._drawn) + length - point, slat.right)
            top, bottom = slat.top, slat.bottom - 1
            if back < min(tip - point, self._window.width):
                front = ((tip - point, top), (tip, slat.centery), (tip - point, bottom))
                corners = (*front, (back, bottom), (back, top))
                drawn.append(pygame.draw.polygon(surface, _INKS[n % 3], corners))
        self._drawn = self._front
        return drawn

    def _tail(self, slat: int, progress: float) -> int:
        share = (progress - _SLANT * slat / (_SLATS - 1)) / (1 - _SLANT)
        return round(self._window.width * (share * (1 + _LENGTH) - _LENGTH))
