"""Shapes and corners as pictures of an exact size in pixels, made once and kept for a while."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface
from pygame.transform import gaussian_blur, smoothscale

from .shapes import Brush, Shape
from .theme import Ink

_SOFT_SIDE = 64  # a blur has no detail to lose, so it is made small


class SurfaceCache:
    """Keeps the surfaces used last, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._room -= _weight(surface)
        while self._room < 0 and len(self._surfaces) > 1:
            self._room += _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() + 200  # a tiny one has its overhead too


class Sprites:
    """All sprites have premultiplied alpha; plain alpha leaves dark seams between tiles."""

    def __init__(self, window_pixels: int) -> None:
        # Apart, so that the many sizes of a gliding view cannot push the masters out.
        self._masters = SurfaceCache(2 * window_pixels + 1_000_000)
        self._sized = SurfaceCache(window_pixels + 500_000)

    def shape(self, shape: Shape, side: int) -> Surface:
        return self._sized.get(
            (shape, side), lambda: smoothscale(self._master(shape, side), (side, side))
        )

    def _master(self, shape: Shape, side: int) -> Surface:
        """A smooth picture a little larger than needed, since scaling is cheaper than painting."""
        rung = _SOFT_SIDE if shape.blur else 2 ** math.ceil(math.log2(max(side * 1.2, 32)))
        return self._masters.get((shape, rung), lambda: _paint(shape, rung))

    def round_box(self, radius: int, fill: Ink | None, border: Ink, width: int) -> Surface:
        """A disc whose quarters are the corners of a panel."""

        def make() -> Surface:
            large = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
            centre = (radius * 4, radius * 4)
            pygame.draw.circle(large, border, centre, radius * 4)
            pygame.draw.circle(large, fill or (0, 0, 0, 0), centre, (radius - width) * 4)
            return smoothscale(large, (radius * 2, radius * 2))

        return self._masters.get((radius, fill, border, width), make)


def _paint(shape: Shape, side: int) -> Surface:
    oversample = 4 if side <= 128 else 2
    large = Surface((side * oversample, side * oversample), pygame.SRCALPHA)
    shape.paint(Brush(large, shape.reach))
    picture = smoothscale(large, (side, side))
    if shape.blur:
        return gaussian_blur(picture, round(shape.blur * side / 2 / shape.reach))
    return picture
