"""The art, as shapes of radius one that can be painted at any size."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

import pygame
from pygame import Surface, Vector2

from ...rules import SIDES, SOLIDS, Colour, Face
from . import theme
from .theme import Ink, Palette, mix

_CENTRE = Vector2()


def corner(index: int) -> Vector2:
    """A corner of a tile, clockwise from the top. Side n runs from corner n to corner n + 1."""
    return Vector2(0, -1).rotate(60 * index)


def outline(radius: float) -> list[Vector2]:
    return [corner(index) * radius for index in SIDES]


class Brush:
    """Paints in a shape's own units. Colours are premultiplied, and replace what is below."""

    def __init__(self, surface: Surface, reach: float) -> None:
        self._surface = surface
        self._unit = surface.get_width() / 2 / reach
        self._middle = Vector2(surface.get_size()) / 2 - (0.5, 0.5)

    def polygon(self, points: Iterable[Vector2], ink: Ink, alpha: float = 1) -> None:
        pixels = [self._middle + point * self._unit for point in points]
        pygame.draw.polygon(self._surface, _premultiplied(ink, alpha), pixels)

    def disc(self, centre: Vector2, radius: float, ink: Ink, alpha: float = 1) -> None:
        at = self._middle + centre * self._unit
        pygame.draw.circle(self._surface, _premultiplied(ink, alpha), at, radius * self._unit)

    def line(self, start: Vector2, end: Vector2, width: float, ink: Ink) -> None:
        across = (end - start).normalize().rotate(90) * width / 2
        self.polygon((start + across, end + across, end - across, start - across), ink)
        self.disc(start, width / 2, ink)
        self.disc(end, width / 2, ink)


def _premultiplied(ink: Ink, alpha: float) -> tuple[int, int, int, int]:
    return (*mix(theme.BLACK, ink, alpha), round(255 * alpha))


@dataclass(frozen=True)
class Shape:
    reach: ClassVar[float] = 1.05
    """How far from its centre the paint may go."""
    blur: ClassVar[float] = 0

    def paint(self, brush: Brush) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Tile(Shape):
    """Three rhombi under a bevel that is lit from the upper left."""

    face: Face
    palette: Palette

    def paint(self, brush: Brush) -> None:
        rim, top, sides = 0.972, 0.885, self.face.sides
        brush.polygon(outline(1.0), theme.NIGHT)
        for side, colour in enumerate(sides):
            a, b, ink = corner(side), corner(side + 1), self.palette.ink(colour)
            light = (a + b).normalize().dot((-0.6, -0.8))
            bevel = mix(ink, theme.WHITE if light > 0 else theme.BLACK, abs(light) * 0.3)
            brush.polygon((_CENTRE, a * rim, b * rim), bevel)
        for side, colour in enumerate(sides):
            wedge = (_CENTRE, corner(side) * top, corner(side + 1) * top)
            brush.polygon(wedge, self.palette.ink(colour))
        _texture(brush, self.face, self.palette, top)


def _texture(brush: Brush, face: Face, palette: Palette, radius: float) -> None:
    """Stripes on red and spots on blue, coarse enough to survive on a small tile."""
    if not palette.textured:
        return
    first = 0 if face.sides[0] is face.sides[1] else 1
    for side in range(first, 6, 2):
        u, v, colour = corner(side) * radius, corner(side + 2) * radius, face.sides[side]
        if colour is Colour.RED:
            for low, high in ((0.22, 0.36), (0.64, 0.78)):
                stripe = (u * low, u * high, u * high + v, u * low + v)
                brush.polygon(stripe, mix(palette.red, theme.BLACK, 0.33))
        elif colour is Colour.BLUE:
            for along, across in ((0.29, 0.29), (0.29, 0.71), (0.71, 0.29), (0.71, 0.71)):
                spot = u * along + v * across
                brush.disc(spot, 0.08 * radius, mix(palette.blue, theme.WHITE, 0.5))


@dataclass(frozen=True)
class Seal(Shape):
    """The mark on a completed hexagon. It hides the seams, so that three rhombi read as one."""

    colour: Colour
    palette: Palette

    def paint(self, brush: Brush) -> None:
        ink = self.palette.ink(self.colour)
        line = (150, 126, 78) if self.colour is Colour.WHITE else mix(ink, theme.WHITE, 0.8)
        if self.palette.textured and self.colour is Colour.RED:
            line = theme.NIGHT  # a pale one is lost among the stripes
        brush.polygon(outline(0.93), ink)
        brush.polygon(outline(0.84), line)
        brush.polygon(outline(0.76), mix(ink, theme.WHITE, 0.07))
        _texture(brush, SOLIDS[self.colour], self.palette, 0.76)
        brush.polygon(outline(0.22), line)


@dataclass(frozen=True)
class Ring(Shape):
    """A six-sided outline, with a wash of the same ink inside."""

    ink: Ink
    width: float = 0.08
    wash: float = 0

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1), self.ink)
        brush.polygon(outline(1 - self.width), self.ink, self.wash)


@dataclass(frozen=True)
class Chip(Shape):
    ink: Ink

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1), self.ink)


@dataclass(frozen=True)
class Glow(Shape):
    """Soft light, or in black a shadow."""

    ink: Ink
    strength: float = 0.8
    reach = 1.5
    blur = 0.17

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1.04), self.ink, self.strength)


@dataclass(frozen=True)
class Dot(Shape):
    ink: Ink
    rim: Ink = theme.NIGHT

    def paint(self, brush: Brush) -> None:
        brush.disc(_CENTRE, 1, self.rim)
        brush.disc(_CENTRE, 0.68, self.ink)


@dataclass(frozen=True)
class Star(Shape):
    ink: Ink
    rim: Ink | None = None

    def paint(self, brush: Brush) -> None:
        points = [Vector2(0, -0.48 if n % 2 else -1).rotate(36 * n) for n in range(10)]
        brush.polygon(points, self.rim or self.ink)
        brush.polygon((point * 0.76 for point in points), self.ink)


Path = tuple[tuple[float, float], ...]
CROSS = (((-0.75, -0.75), (0.75, 0.75)), ((-0.75, 0.75), (0.75, -0.75)))
TICK = (((-0.8, 0.05), (-0.25, 0.6), (0.8, -0.6)),)
LEFT = (((0.35, -0.75), (-0.4, 0), (0.35, 0.75)),)
RIGHT = (((-0.35, -0.75), (0.4, 0), (-0.35, 0.75)),)


@dataclass(frozen=True)
class Glyph(Shape):
    """A sign drawn in round-ended strokes."""

    paths: tuple[Path, ...]
    ink: Ink

    def paint(self, brush: Brush) -> None:
        for path in self.paths:
            for start, end in pairwise(path):
                brush.line(Vector2(start), Vector2(end), 0.32, self.ink)


@dataclass(frozen=True)
class Clash(Shape):
    """A warning laid along one side of a tile."""

    side: int
    reach = 1.25

    def paint(self, brush: Brush) -> None:
        start, end = corner(self.side), corner(self.side + 1)
        middle = (start + end) / 2
        for width, radius, ink in ((0.24, 0.29, theme.NIGHT), (0.13, 0.23, theme.GOLD)):
            brush.line(start, end, width, ink)
            brush.disc(middle, radius, ink)
        for arm in (Vector2(0.09, 0.09), Vector2(0.09, -0.09)):
            brush.line(middle - arm, middle + arm, 0.07, theme.NIGHT)


@dataclass(frozen=True)
class Pouch(Shape):
    """The bag of the two bag variants."""

    def paint(self, brush: Brush) -> None:
        cloth, fold = (176, 128, 78), (134, 92, 54)
        frill = ((-0.2, -0.45), (-0.5, -0.92), (-0.17, -0.8), (0, -1), (0.17, -0.8), (0.5, -0.92))
        brush.polygon(map(Vector2, (*frill, (0.2, -0.45))), fold)
        angles = [math.tau * step / 48 for step in range(48)]
        belly = [
            Vector2(math.sin(a) * (0.76 + 0.2 * math.cos(a)), math.cos(a) * 0.76) for a in angles
        ]
        brush.polygon((point + (0, 0.22) for point in belly), fold)
        brush.polygon((point * 0.92 + (-0.04, 0.18) for point in belly), cloth)
        brush.line(Vector2(-0.28, -0.5), Vector2(0.28, -0.5), 0.14, theme.GOLD)
        brush.polygon((point + (0, 0.3) for point in outline(0.3)), fold)
