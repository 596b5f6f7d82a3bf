"""Shapes as pictures of an exact size in pixels, made once and kept for a while."""

from __future__ import annotations

import math
from functools import partial

import pygame
from pygame import Surface
from pygame.transform import gaussian_blur, rotozoom, scale, smoothscale

from .pictures import Album, Picture
from .shapes import Brush, Shape
from .theme import Ink

_SLOW_SIDE = 256
_SMALL_SIDE = 40
_SMOOTH_PIXELS = 250_000  # in one frame: about a millisecond of scaling
_NEAR, _NEAR_ENOUGH = 0.02, 0.045


class Sprites:
    """All sprites have premultiplied alpha; plain alpha leaves dark seams between tiles."""

    def __init__(self, kept: Album, passing: Album) -> None:
        # Apart, so that the many sizes of a gliding view cannot push the masters out.
        self._kept = kept
        self._passing = passing
        self._allowance = _SMOOTH_PIXELS
        self._sides: dict[Shape, int] = {}
        """The last that each shape was scaled to."""
        self._owed: set[tuple[Shape, int]] = set()
        self._overdue: set[tuple[Shape, int]] = set()
        self.stand_ins = 0
        """How many times in this frame a sprite was not quite the one asked for."""

    def next_frame(self) -> None:
        self._allowance, self.stand_ins = _SMOOTH_PIXELS, 0
        self._overdue, self._owed = self._owed, set()

    def shape(self, shape: Shape, side: int) -> Picture:
        """While its size keeps changing, one of nearly the size will do, or a rough one."""
        key = (shape, side)
        if picture := self._passing.find(key):
            return picture
        last = self._sides.get(shape, 0)
        near, off = self._passing.find((shape, last)), abs(last - side) / side
        master, is_settled = self._master(shape, side), key in self._overdue
        size, cost = _size(shape, side), max(side, master.size[1]) ** 2
        is_worth_it = is_settled or (cost < 2 * _SMOOTH_PIXELS and not (near and off < _NEAR))
        if side < _SMALL_SIDE or (self._allowance > 0 and is_worth_it):
            self._allowance -= cost
            self._sides[shape] = side
            smooth = Picture(size, lambda: smoothscale(master.surface, size), [master])
            return self._passing.get(key, lambda: smooth)
        self.stand_ins += 1
        self._owed.add(key)
        if near and off < _NEAR_ENOUGH:
            return near
        rough = Picture(size, lambda: scale(master.surface, size), [master])
        return self._passing.get((master, side), lambda: rough)

    def faded(self, picture: Picture, alpha: float) -> Picture:
        level = round(alpha * 12) * 255 // 12

        def make() -> Surface:
            copy = picture.surface.copy()
            copy.fill((level,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
            return copy

        plan = partial(Picture, picture.size, make, [picture])
        return self._passing.get((picture, "faded", level), plan)

    def turned(self, picture: Picture, angle: float) -> Picture:
        """Clockwise, in degrees."""
        (width, height), angle = picture.size, round(angle)
        sin, cos = (abs(part(math.radians(angle))) for part in (math.sin, math.cos))
        size = (round(width * cos + height * sin) + 2, round(width * sin + height * cos) + 2)

        def make() -> Surface:
            turned, whole = rotozoom(picture.surface, -angle, 1), Surface(size, pygame.SRCALPHA)
            middle = turned.get_rect(center=whole.get_rect().center)
            whole.blit(turned, middle, special_flags=pygame.BLEND_RGBA_ADD)
            return whole

        plan = partial(Picture, size, make, [picture], blend=picture.blend)
        return self._passing.get((picture, "turned", angle), plan)

    def zoomed(self, picture: Picture, zoom: float) -> Picture:
        size = (max(round(picture.size[0] * zoom), 1), max(round(picture.size[1] * zoom), 1))
        resize = scale if size[0] * size[1] > _SMOOTH_PIXELS / 2 else smoothscale
        zoomed = Picture(
            size, lambda: resize(picture.surface, size), [picture], blend=picture.blend
        )
        return self._passing.get((picture, size), lambda: zoomed)

    def stretched(self, shape: Shape, width: int, height: int) -> Picture:
        """The shape's two halves, with its middle column drawn out between them."""
        if picture := self._passing.find((shape, width, height)):
            return picture
        master, half = self._master(shape, height), min(height, width) // 2
        size = (height, height)
        scaled = Picture(size, lambda: smoothscale(master.surface, size), [master])
        square = self._passing.get((shape, height), lambda: scaled)

        def make() -> Surface:
            ends = square.surface
            picture = scale(ends.subsurface(height // 2, 0, 1, height), (width, height))
            for x, source in ((0, 0), (width - half, height - half)):
                picture.fill((0, 0, 0, 0), (x, 0, half, height))
                picture.blit(ends, (x, 0), (source, 0, half, height), pygame.BLEND_RGBA_ADD)
            return picture

        plan = partial(Picture, (width, height), make, [square])
        return self._passing.get((shape, width, height), plan)

    def disc(self, radius: int, fill: Ink | None, border: Ink, width: int) -> Picture:
        def make() -> Surface:
            large = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
            centre = (radius * 4, radius * 4)
            pygame.draw.circle(large, border, centre, radius * 4)
            pygame.draw.circle(large, fill or (0, 0, 0, 0), centre, (radius - width) * 4)
            return smoothscale(large, (radius * 2, radius * 2))

        plan = partial(Picture, (radius * 2, radius * 2), make)
        return self._kept.get((radius, fill, border, width), plan)

    def _master(self, shape: Shape, side: int) -> Picture:
        """A smooth picture a little larger than needed, since scaling is cheaper than painting."""
        rung = min(2 ** math.ceil(math.log2(max(side * 1.15, 32))), shape.detail)
        paint = partial(_paint, shape, rung)
        plan = partial(Picture, _size(shape, rung), paint, slow=rung >= _SLOW_SIDE)
        at_hand = self._kept.find((shape, rung)) or self._kept.find((shape, 2 * rung))
        return at_hand or self._kept.get((shape, rung), plan)


def _size(shape: Shape, side: int) -> tuple[int, int]:
    return max(round(side * shape.narrow), 1), side


def _paint(shape: Shape, side: int) -> Surface:
    oversample = 4 if side <= 128 else 2
    size = _size(shape, side)
    large = Surface((size[0] * oversample, side * oversample), pygame.SRCALPHA)
    shape.paint(Brush(large, shape.reach))
    picture = smoothscale(large, size)
    if shape.blur:
        return gaussian_blur(picture, round(shape.blur * side / 2 / shape.reach))
    return picture
