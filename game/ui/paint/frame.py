"""Paints again only what has changed.

Scenes describe the whole window each time, as a list of strokes. Where that list differs from the
last, the strokes that touch those places are painted, and the rest of the window is left alone.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from itertools import zip_longest
from typing import Protocol

from pygame import Rect, Surface

from .wipe import Wipe


class Paint(Protocol):
    """Two that are equal must look the same."""

    def begin(self) -> Sequence[Future[Surface]]: ...

    def hides(self, box: Rect, place: Rect) -> bool:
        """Whether nothing shows through it in this place."""

    def paint(self, target: Surface, box: Rect) -> None: ...


Stroke = tuple[Paint, tuple[int, int, int, int]]
_BAND = 144  # rows of pixels, few enough to stay in the processor's cache from stroke to stroke
_LARGE = 40_000  # pixels, from which it pays to look for strokes that others hide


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
    def is_blank(self) -> bool:
        return not self._shown

    @property
    def is_veiled(self) -> bool:
        """Whether a new scene is still out of sight, while its pictures are made."""
        return self._is_veiled

    def spoil(self) -> None:
        """Have all of the window painted again."""
        self._stale = [self._window]

    def wipe(self) -> None:
        """Uncover the next frames bit by bit, which also spreads the work of a new scene."""
        if not self.is_blank:
            self._wipe = Wipe(self._window)

    def paint(self, dt: float, is_patient: bool) -> list[Rect]:
        """Paint the places that have changed, and return them.

        Unless it is patient, a place whose pictures are not ready waits for a later frame.
        """
        is_patient |= self.is_blank  # there is nothing to show meanwhile
        strokes, shown = self.strokes, self._shown
        self.strokes, self._shown = [], strokes
        places = [*_in_bands([*self._stale, *map(Rect, _changes(shown, strokes))], self._window)]
        if not (places or self._wipe):
            return []
        paints, boxes = [paint for paint, _ in strokes], [Rect(box) for _, box in strokes]
        if wipe := self._wipe:
            self._is_veiled = not wipe.has_begun and unready(paints, is_patient)
            if self._is_veiled:
                return wipe.advance(self._surface, dt)
            places = wipe.uncover(places, dt)
            self._wipe = None if wipe.is_done else wipe
        self._stale, painted, surface = [], [], self._surface
        touching = [place.collidelistall(boxes) for place in places]
        needs = [*zip(places, touching, strict=True)]
        if unready(map(paints.__getitem__, set().union(*touching)), is_patient):
            waiting = [
                at for at, needed in needs if unready(map(paints.__getitem__, needed), False)
            ]
            self._stale = waiting if wipe else _with_adjoining(waiting, places)
        for place, needed in needs:
            if place in self._stale:
                continue
            painted.append(place)
            surface.set_clip(place)
            over = (n for n in reversed(needed) if paints[n].hides(boxes[n], place))
            lowest = next(over, 0) if place.width * place.height > _LARGE else 0
            for n in needed[bisect_left(needed, lowest) :]:
                paints[n].paint(surface, boxes[n])
        self._surface.set_clip(None)
        return painted + wipe.advance(surface, dt) if wipe else painted


def _changes(old: list[Stroke], new: list[Stroke]) -> Iterator[tuple[int, int, int, int]]:
    """The boxes of the strokes that came, went, or changed their order."""
    before, after = set(old), set(new)
    yield from (box for _, box in before ^ after)
    for pair in zip_longest(filter(after.__contains__, old), filter(before.__contains__, new)):
        if pair[0] != pair[1]:
            yield from (stroke[1] for stroke in pair if stroke)


def _in_bands(boxes: list[Rect], window: Rect) -> Iterator[Rect]:
    """Fewer boxes that cover the same, and little more."""
    for top in range(0, window.height, _BAND) if boxes else ():
        band = window.clip(0, top, window.width, _BAND)
        left = [boxes[n] for n in band.collidelistall(boxes)]
        while left:
            box = left.pop()
            while touched := box.collidelistall(left):
                box = box.unionall([left.pop(n) for n in reversed(touched)])
            yield box.clip(band)


def _with_adjoining(some: list[Rect], places: list[Rect]) -> list[Rect]:
    """Return `some` of the places, and every other that is joined to them above or below.

    They wait for a picture together, so that nothing is seen half painted.
    """
    found = [*some]
    for place in found:  # which grows meanwhile
        found += [
            each for each in place.inflate(0, 2).collideobjectsall(places) if each not in found
        ]
    return found


def unready(paints: Iterable[Paint], is_patient: bool) -> bool:
    """Start on their pictures, and say whether any is still being made."""
    while under_way := [(paint, job) for paint in paints for job in paint.begin()]:
        if not is_patient:
            return True
        wait([job for _, job in under_way])
        paints = [paint for paint, _ in under_way]
    return False
