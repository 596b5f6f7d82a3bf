"""The way from one scene to the next: slats that slide open, one after another."""

from __future__ import annotations

from pygame import Rect, Surface

from . import theme

_SECONDS = 0.3
_SLATS = 9
_SLANT = 0.35  # the share of the time by which the last slat trails the first
_EDGES = (theme.PLAIN.red, theme.PLAIN.white, theme.PLAIN.blue)


class Wipe:
    def __init__(self, window: Rect) -> None:
        self._window = window
        self._progress = 0.0
        tops = [window.height * n // _SLATS for n in range(_SLATS + 1)]
        self._open = [Rect(0, tops[n], 0, tops[n + 1] - tops[n]) for n in range(_SLATS)]

    @property
    def has_begun(self) -> bool:
        return self._progress > 0

    @property
    def is_done(self) -> bool:
        return self._progress >= 1

    def uncover(self, changed: list[Rect], dt: float) -> list[Rect]:
        """What to paint now: the changes in what was open, and what has just opened."""
        self._progress += dt / _SECONDS
        places = [part for slat in self._open for box in changed if (part := slat.clip(box))]
        for n, slat in enumerate(self._open):
            share = (self._progress - _SLANT * n / (_SLATS - 1)) / (1 - _SLANT)
            width = round(self._window.width * min(max(share, 0), 1))
            if width > slat.width:
                places.append(Rect(slat.right, slat.top, width - slat.width, slat.height))
                slat.width = width
        return places

    def draw_edge(self, surface: Surface) -> None:
        for n, slat in enumerate(self._open):
            if 0 < slat.width < self._window.width:
                edge = Rect(slat.right, slat.top, slat.height // 4, slat.height)
                surface.fill(_EDGES[n % len(_EDGES)], edge)
