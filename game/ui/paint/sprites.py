"""Shapes as pictures of an exact size in pixels, made once and kept for a while."""

from __future__ import annotations

import math
from concurrent.futures import Future, wait
from functools import partial

import pygame
from pygame import Surface
from pygame.transform import gaussian_blur, rotate, rotozoom, scale, smoothscale

from . import svg
from .pictures import Album, Picture
from .shapes import RADIUS, Shape

_SLOW_SIDE = 48  # from here on, painting or smooth scaling is left to another thread
_NEAR, _SIMILAR = 0.015, 0.25  # by what share two sizes may differ
_RUNGS = (32, 64, 128, 192, 256, 384, 512)  # the sides at which masters are painted
_MOST_JOBS = 4  # begun in one frame, which has to copy the master of each
_SMALL = 30_000  # pixels, which a frame has time to zoom smoothly
_LARGE = 200_000  # pixels, from which even a plain copy is left to another thread


class Sprites:
    """Makes and caches pictures of shapes: scaled, turned, faded or stretched.

    All have premultiplied alpha, since plain alpha leaves dark seams between tiles.
    """

    def __init__(self, kept: Album, passing: Album) -> None:
        # Apart, so that the many sizes of the sprites cannot push their masters out.
        self._kept = kept
        self._passing = passing
        # Dropped as soon as a frame does without them. Memory used just now is the quickest.
        self._fleeting = Album(0)
        self._sides: dict[Shape, int] = {}
        """The size at which each shape was last drawn smooth."""
        self._ranks: dict[Shape, int] = {}
        self._known: dict[tuple[Shape, int], Picture] = {}
        """The smooth pictures already found in this frame."""
        self._owed: set[tuple[Shape, int]] = set()
        self._overdue: set[tuple[Shape, int]] = set()
        self._jobs: list[Future[Surface]] = []
        self._most_jobs: float = _MOST_JOBS

    @property
    def are_rough(self) -> bool:
        """Whether this frame drew any shape roughly, as its smooth picture is not ready yet."""
        return bool(self._owed)

    def next_frame(self, is_patient: bool) -> None:
        if is_patient:
            wait(self._jobs)
        self._most_jobs = math.inf if is_patient else _MOST_JOBS
        self._fleeting.tidy()
        self._known.clear()
        self._overdue, self._owed, self._jobs = self._owed, set(), []

    def shape(self, shape: Shape, side: int) -> Picture:
        """Return a picture of a shape, `side` pixels high.

        It is a rough one while the size keeps changing, and until a smooth one is ready.
        """
        if known := self._known.get(key := (shape, side)):
            return known
        last = self._sides.get(shape, 0)
        is_due = key in self._overdue and len(self._jobs) < self._most_jobs
        is_wanted = side < _SLOW_SIDE or not last or is_due
        if smooth := self._smooth(shape, side) if is_wanted else self._passing.find(key):
            jobs = smooth.begin() if last and side != last else []
            if not jobs:
                self._sides[shape], self._known[key] = side, smooth
                return smooth
            self._jobs += jobs
        self._owed.add(key)
        return self._rough(shape, side, last)

    def _smooth(self, shape: Shape, side: int) -> Picture:
        def plan() -> Picture:
            master, size = self._master(shape, side), _size(shape, side)
            is_slow = side >= _SLOW_SIDE
            return Picture(size, partial(smoothscale, size=size), [master], slow=is_slow)

        return self._passing.get((shape, side), plan)

    def _rough(self, shape: Shape, side: int, last: int) -> Picture:
        """Return a quickly scaled picture, made if possible from a smooth one of a similar size."""
        off = abs(last - side) / side
        similar = self._passing.find((shape, last)) if off < _SIMILAR else None
        if similar and off < _NEAR:
            return similar
        source = similar or self._master(shape, side)
        size = _size(shape, _in_steps(side, self._ranks.setdefault(shape, len(self._ranks))))
        plan = partial(Picture, size, partial(scale, size=size), [source])
        return self._fleeting.get((source, size), plan)

    def faded(self, picture: Picture, alpha: float) -> Picture:
        level = round(alpha * 12) * 255 // 12

        def make(source: Surface) -> Surface:
            copy = source.copy()
            copy.fill((level,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
            return copy

        plan = partial(Picture, picture.size, make, [picture])
        return self._fleeting.get((picture, "faded", level), plan)

    def turned(self, picture: Picture, angle: float, to_stay: bool = False) -> Picture:
        """Return a picture turned clockwise by `angle` degrees.

        It is smoothed only if it is to stay at this angle.
        """
        (width, height), angle = picture.size, round(angle)
        sin, cos = (abs(part(math.radians(angle))) for part in (math.sin, math.cos))
        size = (round(width * cos + height * sin) + 2, round(width * sin + height * cos) + 2)

        def make(source: Surface) -> Surface:
            whole = Surface(size, pygame.SRCALPHA)
            turned = rotozoom(source, -angle, 1) if to_stay else rotate(source, -angle)
            middle = turned.get_rect(center=whole.get_rect().center)
            whole.blit(turned, middle, special_flags=pygame.BLEND_RGBA_ADD)
            return whole

        plan = partial(Picture, size, make, [picture], slow=to_stay, blend=picture.blend)
        return self._fleeting.get((picture, "turned", angle), plan)

    def zoomed(self, picture: Picture, zoom: float) -> Picture:
        size = (max(round(picture.size[0] * zoom), 1), max(round(picture.size[1] * zoom), 1))
        resize = scale if size[0] * size[1] > _SMALL else smoothscale
        zoomed = Picture(size, partial(resize, size=size), [picture], blend=picture.blend)
        return self._fleeting.get((picture, size), lambda: zoomed)

    def stretched(self, shape: Shape, width: int, height: int) -> Picture:
        """Return a wide picture of a shape: its two halves, and its middle column repeated."""
        if picture := self._passing.find((shape, width, height)):
            return picture
        square, half = self._smooth(shape, height), min(height, width) // 2

        def make(ends: Surface) -> Surface:
            picture = scale(ends.subsurface(height // 2, 0, 1, height), (width, height))
            for x, source in ((0, 0), (width - half, height - half)):
                picture.fill((0, 0, 0, 0), (x, 0, half, height))
                picture.blit(ends, (x, 0), (source, 0, half, height), pygame.BLEND_RGBA_ADD)
            return picture

        plan = partial(Picture, (width, height), make, [square], slow=width * height > _LARGE)
        return self._passing.get((shape, width, height), plan)

    def _master(self, shape: Shape, side: int) -> Picture:
        """Return a painting of a shape a little larger than `side`, to scale sprites down from.

        Scaling is cheaper than painting.
        """
        rung = min(next((each for each in _RUNGS if each >= side * 1.15), side), shape.detail)
        paint = partial(_paint, shape, rung)
        plan = partial(Picture, _size(shape, rung), paint, slow=rung > _SLOW_SIDE)
        at_hand = (self._kept.find((shape, each)) for each in _RUNGS if rung <= each <= 2 * rung)
        return next(filter(None, at_hand), None) or self._kept.get((shape, rung), plan)


def _in_steps(side: int, rank: int) -> int:
    """Round a size to one of a series of steps, so that a zoom need not rescale in every frame.

    Shapes of different ranks have different steps, which spreads the scaling over the frames.
    """
    step, turn = 2 * _NEAR, rank % 3 / 3
    return round(math.exp((round(math.log(side) / step + turn) - turn) * step))


def _size(shape: Shape, side: int) -> tuple[int, int]:
    return max(round(side * shape.narrow), 1), side


def _paint(shape: Shape, side: int) -> Surface:
    size, height = _size(shape, side), 2 * RADIUS * shape.reach
    width = height * size[0] / side
    picture = svg.render(shape.markup, (-width / 2, -height / 2, width, height), size)
    picture = picture.convert(Surface((1, 1), pygame.SRCALPHA)).premul_alpha()
    if shape.blur:
        return gaussian_blur(picture, round(shape.blur * side / 2 / shape.reach))
    return picture
