"""Paints again only what has changed.

Scenes describe the whole window each time, as a list of strokes. Where that list differs from the
last, the strokes that touch those places are painted, and the rest of the window is left alone.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from itertools import zip_longest
from typing import Protocol

from pygame import Rect, Surface

from .wipe import Wipe


class Paint(Protocol):
    """Two that are equal must look the same."""

    def begin(self) -> Sequence[Future[Surface]]: ...

    def paint(self, target: Surface, box: Rect) -> None: ...


Stroke = tuple[Paint, tuple[int, int, int, int]]


class Frame:
    def __init__(self, surface: Surface) -> None:
        self.strokes: list[Stroke] = []
        self._surface = surface
        self._window = surface.get_rect()
        self._shown: list[Stroke] = []
        self._stale: list[Rect] = []
        self._wipe: Wipe | None = None
        self._is_veiled = False

    @property
    def unfinished(self) -> bool:
        return bool(self._stale or self._wipe)

    @property
    def is_veiled(self) -> bool:
        """Whether a new scene is still out of sight, while its pictures are made."""
        return self._is_veiled

    def spoil(self) -> None:
        """Have all of the window painted again."""
        self._stale = [self._window]

    def wipe(self) -> None:
        """Uncover the next frames bit by bit, which also spreads the work of a new scene."""
        if self._shown:
            self._wipe = Wipe(self._window)

    def paint(self, dt: float, patience: float | None) -> bool:
        """Returns whether any pixel changed. A place whose pictures take more than `patience`
        seconds to make stays as it is until a later frame."""
        strokes, shown = self.strokes, self._shown
        self.strokes, self._shown = [], strokes
        patience = patience if shown else None  # a new window has nothing to show meanwhile
        places = _merged([*self._stale, *(self._window.clip(b) for b in _changes(shown, strokes))])
        if wipe := self._wipe:
            self._is_veiled = not wipe.has_begun and _unready(strokes, patience)
            if self._is_veiled:
                return False
            places = wipe.uncover(places, dt)
            self._wipe = None if wipe.is_done else wipe
        boxes = [Rect(box) for _, box in strokes] if places else []
        touching = [[strokes[n] for n in place.collidelistall(boxes)] for place in places]
        must_wait = _unready({stroke for each in touching for stroke in each}, patience)
        self._stale = []
        for place, needed in zip(places, touching, strict=True):
            if must_wait and _unready(needed, 0):
                self._stale.append(place)
                continue
            self._surface.set_clip(place)
            for paint, box in needed:
                paint.paint(self._surface, Rect(box))
        self._surface.set_clip(None)
        if wipe:
            wipe.draw_edge(self._surface)
        return bool(wipe) or len(places) > len(self._stale)


def _changes(old: list[Stroke], new: list[Stroke]) -> Iterator[tuple[int, int, int, int]]:
    """The boxes of the strokes that came, went, or changed their order."""
    if old == new:
        return
    before, after = set(old), set(new)
    yield from (box for _, box in before ^ after)
    for pair in zip_longest(filter(after.__contains__, old), filter(before.__contains__, new)):
        if pair[0] != pair[1]:
            yield from (stroke[1] for stroke in pair if stroke)


def _merged(boxes: Iterable[Rect]) -> list[Rect]:
    """Boxes that cover the same and do not overlap."""
    merged: list[Rect] = []
    for box in filter(None, boxes):
        while (index := box.collidelist(merged)) >= 0:
            box = box.union(merged.pop(index))
        merged.append(box)
    return merged


def _unready(strokes: Iterable[Stroke], patience: float | None) -> bool:
    jobs = [job for paint, _ in strokes for job in paint.begin()]
    return bool(jobs and wait(jobs, patience).not_done)
