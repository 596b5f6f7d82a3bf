"""Repaints only the parts of the window that have changed.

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
    """Something that can be painted into a box. Two that are equal must look the same."""

    def begin(self) -> Sequence[Future[Surface]]:
        """Start any slow work that painting needs, and return the jobs under way."""

    def paint(self, target: Surface, box: Rect) -> None: ...


Stroke = tuple[Paint, tuple[int, int, int, int]]
_BAND = 144  # rows of pixels, few enough to stay in the processor's cache from stroke to stroke


class Frame:
    """The strokes of the frame being drawn, and those of the last one, to compare them with."""

    def __init__(self, surface: Surface) -> None:
        self.strokes: list[Stroke] = []
        self._surface = surface
        self._window = surface.get_rect()
        self._shown: list[Stroke] = []
        self._stale: list[Rect] = []
        self._wipe: Wipe | None = None
        self.is_veiled = False
        """Whether a new scene is still hidden by the wipe, while its pictures are made."""

    @property
    def unfinished(self) -> bool:
        return bool(self._stale or self._wipe)

    @property
    def is_blank(self) -> bool:
        return not self._shown

    def spoil(self) -> None:
        """Mark the whole window to be painted again."""
        self._stale = [self._window]

    def wipe(self) -> None:
        """Start the transition to a new scene, which also spreads the work of painting it."""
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
        if not (wipe := self._wipe):
            return self._repaint(places, is_patient)
        self.is_veiled = not wipe.has_begun and unready((each for each, _ in strokes), is_patient)
        if self.is_veiled:
            return wipe.advance(self._surface, dt)
        painted = self._repaint(wipe.uncover(places, dt), is_patient)
        self._wipe = None if wipe.is_done else wipe
        return painted + wipe.advance(self._surface, dt)

    def _repaint(self, places: list[Rect], is_patient: bool) -> list[Rect]:
        """Paint those of the places whose pictures are ready, and return them."""
        paints, boxes = [paint for paint, _ in self._shown], [Rect(box) for _, box in self._shown]
        touching = [place.collidelistall(boxes) for place in places]
        needs = [*zip(places, touching, strict=True)]
        self._stale = []
        if unready(map(paints.__getitem__, set().union(*touching)), is_patient):
            waiting = [
                at for at, needed in needs if unready(map(paints.__getitem__, needed), False)
            ]
            self._stale = waiting if self._wipe else _with_adjoining(waiting, places)
        ready = [(place, needed) for place, needed in needs if place not in self._stale]
        for place, needed in ready:
            self._surface.set_clip(place)
            for n in needed:
                paints[n].paint(self._surface, boxes[n])
        self._surface.set_clip(None)
        return [place for place, _ in ready]


def _changes(old: list[Stroke], new: list[Stroke]) -> Iterator[tuple[int, int, int, int]]:
    """Yield the boxes of the strokes that came, went, or changed their order."""
    before, after = set(old), set(new)
    yield from (box for _, box in before ^ after)
    for pair in zip_longest(filter(after.__contains__, old), filter(before.__contains__, new)):
        if pair[0] != pair[1]:
            yield from (stroke[1] for stroke in pair if stroke)


def _in_bands(boxes: list[Rect], window: Rect) -> Iterator[Rect]:
    """Merge the boxes that touch, within each horizontal band of the window."""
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
    """Start making the pictures of these paints, and return whether any is not done yet.

    If `is_patient`, wait for them all.
    """
    while under_way := [(paint, job) for paint in paints for job in paint.begin()]:
        if not is_patient:
            return True
        wait([job for _, job in under_way])
        paints = [paint for paint, _ in under_way]
    return False
