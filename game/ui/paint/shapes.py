"""Plain shapes of radius one that can be painted at any size, and the brush that paints them."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

import pygame
from pygame import Surface, Vector2

from ...rules import SIDES
from . import theme
from .theme import Ink, mix

CENTRE = Vector2()


def corner(index: int) -> Vector2:
    """Return a corner of a tile of radius one, counted clockwise from the top.

    Side n runs from corner n to corner n + 1.
    """
    return Vector2(0, -1).rotate(60 * index)


def outline(radius: float) -> list[Vector2]:
    return [corner(index) * radius for index in SIDES]


def sparkle(centre: Vector2, radius: float) -> list[Vector2]:
    return [centre + Vector2(0, radius * (0.24 if n % 2 else 1)).rotate(45 * n) for n in range(8)]


class Brush:
    """Paints on a surface in a shape's own units.

    Colours are premultiplied, and replace what is below.
    """

    def __init__(self, surface: Surface, reach: float) -> None:
        self._surface = surface
        self._unit = surface.get_height() / 2 / reach
        self._middle = Vector2(surface.get_size()) / 2 - (0.5, 0.5)
        self._angle = 0.0

    def moved(self, x: float, y: float) -> Brush:
        moved = copy(self)
        moved._middle = self._middle + Vector2(x, y) * self._unit
        return moved

    def scaled(self, factor: float) -> Brush:
        scaled = copy(self)
        scaled._unit *= factor
        return scaled

    def turned(self, angle: float) -> Brush:
        turned = copy(self)
        turned._angle += angle
        return turned

    def polygon(self, points: Iterable[Vector2], ink: Ink, alpha: float = 1) -> None:
        pixels = [self._middle + point.rotate(self._angle) * self._unit for point in points]
        pygame.draw.polygon(self._surface, _premultiplied(ink, alpha), pixels)

    def disc(self, centre: Vector2, radius: float, ink: Ink, alpha: float = 1) -> None:
        at = self._middle + centre.rotate(self._angle) * self._unit
        pygame.draw.circle(self._surface, _premultiplied(ink, alpha), at, radius * self._unit)

    def line(self, start: Vector2, end: Vector2, width: float, ink: Ink) -> None:
        across = (end - start).normalize().rotate(90) * width / 2
        self.polygon((start + across, end + across, end - across, start - across), ink)
        self.disc(start, width / 2, ink)
        self.disc(end, width / 2, ink)

    def path(self, points: Iterable[Vector2], width: float, ink: Ink) -> None:
        for start, end in pairwise(points):
            self.line(start, end, width, ink)


def _premultiplied(ink: Ink, alpha: float) -> tuple[int, int, int, int]:
    return (*mix(theme.BLACK, ink, alpha), round(255 * alpha))


@dataclass(unsafe_hash=True, repr=False)
class Shape:
    """Never changed once made. Frozen classes would take longer to launch, and to make."""

    reach: ClassVar[float] = 1.05
    """How far from its centre the paint may go."""
    narrow: ClassVar[float] = 1
    """The share of that which it needs sideways. Clear pixels cost as much to draw as any."""
    blur: ClassVar[float] = 0
    detail: ClassVar[int] = 512
    """The most pixels across that it is painted with. Beyond that it is enlarged."""

    def paint(self, brush: Brush) -> None:
        raise NotImplementedError


@dataclass(unsafe_hash=True, repr=False)
class Ring(Shape):
    """A six-sided line between two dark ones, with a wash of the same ink inside."""

    ink: Ink
    width: float = 0.08
    wash: float = 0
    casing: float = 0.035
    narrow = 0.875

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1 + self.casing), theme.NIGHT)
        brush.polygon(outline(1), self.ink)
        brush.polygon(outline(1 - self.width), theme.NIGHT)
        brush.polygon(outline(1 - self.width - self.casing), self.ink, self.wash)


@dataclass(unsafe_hash=True, repr=False)
class Plate(Shape):
    """A hexagon lying on its side, with a lip below, made to be drawn out in the middle."""

    fill: Ink
    rim: Ink | None
    reach = 1.0

    def paint(self, brush: Brush) -> None:
        def points(inset: float, top: float = -1, foot: float = 0.86) -> list[Vector2]:
            tip, bend = 1 - inset * 1.15, 0.48 - inset * 0.58
            half = ((bend, top + inset), (tip, (top + foot) / 2), (bend, foot - inset))
            return [*map(Vector2, half), *(Vector2(-x, y) for x, y in reversed(half))]

        brush.polygon(points(0, top=-0.86, foot=1), theme.NIGHT)
        brush.polygon(points(0), theme.NIGHT)
        brush.polygon(points(0.12), self.rim or mix(self.fill, theme.WHITE, 0.3))
        inner = points(0.21)
        brush.polygon(inner, self.fill)
        brush.polygon(inner[1:5], mix(self.fill, theme.NIGHT, 0.1))


@dataclass(unsafe_hash=True, repr=False)
class Pane(Shape):
    """Dark glass with round corners, made to be drawn out in the middle."""

    reach = 1.0
    detail = 256

    def paint(self, brush: Brush) -> None:
        corners = (Vector2(0.76, -0.76).rotate(90 * n) for n in range(4))
        arcs = (
            centre + centre.normalize().rotate(turn) * 0.24
            for centre in corners
            for turn in range(-45, 46, 9)
        )
        brush.polygon(arcs, theme.NIGHT, 0.86)


@dataclass(unsafe_hash=True, repr=False)
class Rays(Shape):
    """A burst of light, with its middle left clear."""

    ink: Ink
    count: int = 12
    detail = 256

    def paint(self, brush: Brush) -> None:
        for n in range(self.count):
            way = Vector2(0, 0.78 if n % 2 else 1).rotate(360 * (n + 0.4) / self.count)
            root, tip = way * 0.41, way * 0.82
            brush.polygon((root, tip.rotate(-4.3), tip * 1.04, tip.rotate(4.3)), self.ink)


@dataclass(unsafe_hash=True, repr=False)
class Chip(Shape):
    ink: Ink

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1), self.ink)


@dataclass(unsafe_hash=True, repr=False)
class Glow(Shape):
    """Soft light, or in black a shadow."""

    ink: Ink
    strength: float = 0.8
    reach = 1.42
    narrow = 0.91
    blur = 0.19
    detail = 64

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1.02), self.ink, self.strength)


@dataclass(unsafe_hash=True, repr=False)
class Dot(Shape):
    ink: Ink
    rim: Ink = theme.NIGHT

    def paint(self, brush: Brush) -> None:
        brush.disc(CENTRE, 1, self.rim)
        brush.disc(CENTRE, 0.68, self.ink)


@dataclass(unsafe_hash=True, repr=False)
class Star(Shape):
    ink: Ink
    rim: Ink | None = None

    def paint(self, brush: Brush) -> None:
        points = [Vector2(0, -0.48 if n % 2 else -1).rotate(36 * n) for n in range(10)]
        brush.polygon(points, self.rim or self.ink)
        brush.polygon((point * 0.76 for point in points), self.ink)


@dataclass(unsafe_hash=True, repr=False)
class Heart(Shape):
    ink: Ink
    rim: Ink

    def paint(self, brush: Brush) -> None:
        for ink, inset in ((self.rim, 0), (self.ink, 0.16)):
            flank = Vector2(0.44, -0.3) + Vector2(0.56 - inset, 0).rotate(42)
            brush.polygon(
                (flank, Vector2(0, 1 - inset * 1.5), flank.reflect((1, 0)), Vector2(0, -0.4)), ink
            )
            for x in (-0.44, 0.44):
                brush.disc(Vector2(x, -0.3), 0.56 - inset, ink)


@dataclass(unsafe_hash=True, repr=False)
class Stopwatch(Shape):
    def paint(self, brush: Brush) -> None:
        centre = Vector2(0, 0.14)
        brush.line(Vector2(-0.2, -0.82), Vector2(0.2, -0.82), 0.24, theme.ORANGE)
        for radius, ink in ((0.84, theme.NIGHT), (0.76, theme.ORANGE), (0.58, theme.CREAM)):
            brush.disc(centre, radius, ink)
        brush.path((Vector2(0, -0.28), centre, Vector2(0.26, 0.3)), 0.13, theme.NIGHT)


Path = tuple[tuple[float, float], ...]
TICK = (((-0.8, 0.05), (-0.25, 0.6), (0.8, -0.6)),)
LEFT = (((0.35, -0.75), (-0.4, 0), (0.35, 0.75)),)
RIGHT = (((-0.35, -0.75), (0.4, 0), (-0.35, 0.75)),)


@dataclass(unsafe_hash=True, repr=False)
class Glyph(Shape):
    """A sign drawn in round-ended strokes."""

    paths: tuple[Path, ...]
    ink: Ink

    def paint(self, brush: Brush) -> None:
        for path in self.paths:
            brush.path(map(Vector2, path), 0.4, self.ink)


STAR = Star(theme.GOLD, theme.NIGHT)
NO_STAR = Star(theme.RAISED, theme.NIGHT)
