"""Plain shapes of radius one that can be painted at any size, and the brush that paints them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, cast

import pygame
from pygame import Surface, Vector2

from ...rules import SIDES
from ...system.resources import ASSETS
from . import theme
from .theme import Ink, mix

CENTRE = Vector2()
_Options = ParamSpec("_Options")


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

    def svg(self, file: Path) -> None:
        """Fill the whole surface with an SVG drawing, unless its file is missing or damaged."""
        with suppress(pygame.error, OSError):
            drawing = pygame.image.load_sized_svg(file, self._surface.get_size())
            self._surface.blit(drawing.premul_alpha(), (0, 0), None, pygame.BLEND_RGBA_ADD)


def _premultiplied(ink: Ink, alpha: float) -> tuple[int, int, int, int]:
    return (*mix(theme.BLACK, ink, alpha), round(255 * alpha))


class Shape(NamedTuple):
    """Something of radius one that can be painted at any size. `shape` makes them."""

    name: str
    paint: Callable[[Brush], None]
    reach: float
    """How far from its centre the paint may go."""
    narrow: float
    """Its width, as a share of its height. Clear pixels cost as much to draw as any."""
    blur: float
    detail: int
    """The most pixels across that it is painted with. Beyond that it is enlarged."""


def shape(
    reach: float = 1.05, narrow: float = 1, blur: float = 0, detail: int = 512
) -> Callable[[Callable[Concatenate[Brush, _Options], None]], Callable[_Options, Shape]]:
    """Turn a function that paints with a brush into one that returns a Shape.

    The same arguments always give the same Shape, under which its pictures are cached.
    """

    def decorate(paint: Callable[Concatenate[Brush, _Options], None]) -> Callable[_Options, Shape]:
        def make(*args: _Options.args, **kwargs: _Options.kwargs) -> Shape:
            def paint_with(brush: Brush) -> None:
                paint(brush, *args, **kwargs)

            return Shape(paint.__name__, paint_with, reach, narrow, blur, detail)

        return cast("Callable[_Options, Shape]", cache(make))

    return decorate


@shape(narrow=0.875)
def ring(
    brush: Brush, ink: Ink, width: float = 0.08, wash: float = 0, casing: float = 0.035
) -> None:
    """Paint the outline of a hexagon between two dark lines, with a wash of its ink inside."""
    brush.polygon(outline(1 + casing), theme.NIGHT)
    brush.polygon(outline(1), ink)
    brush.polygon(outline(1 - width), theme.NIGHT)
    brush.polygon(outline(1 - width - casing), ink, wash)


@shape(reach=1.0)
def plate(brush: Brush, fill: Ink, rim: Ink | None) -> None:
    """Paint a hexagon on its side with a shadow below, which is stretched to make a button."""

    def points(inset: float, top: float = -1, foot: float = 0.86) -> list[Vector2]:
        tip, bend = 1 - inset * 1.15, 0.48 - inset * 0.58
        half = ((bend, top + inset), (tip, (top + foot) / 2), (bend, foot - inset))
        return [*map(Vector2, half), *(Vector2(-x, y) for x, y in reversed(half))]

    brush.polygon(points(0, top=-0.86, foot=1), theme.NIGHT)
    brush.polygon(points(0), theme.NIGHT)
    brush.polygon(points(0.12), rim or mix(fill, theme.WHITE, 0.3))
    inner = points(0.21)
    brush.polygon(inner, fill)
    brush.polygon(inner[1:5], mix(fill, theme.NIGHT, 0.1))


@shape(reach=1.0, detail=256)
def pane(brush: Brush) -> None:
    """Paint a square of dark glass with round corners, which is stretched to lie behind text."""
    corners = (Vector2(0.76, -0.76).rotate(90 * n) for n in range(4))
    arcs = (
        centre + centre.normalize().rotate(turn) * 0.24
        for centre in corners
        for turn in range(-45, 46, 9)
    )
    brush.polygon(arcs, theme.NIGHT, 0.86)


@shape(detail=256)
def rays(brush: Brush, ink: Ink, count: int = 12) -> None:
    """Paint a burst of light, with its middle left clear."""
    for n in range(count):
        way = Vector2(0, 0.78 if n % 2 else 1).rotate(360 * (n + 0.4) / count)
        root, tip = way * 0.41, way * 0.82
        brush.polygon((root, tip.rotate(-4.3), tip * 1.04, tip.rotate(4.3)), ink)


@shape()
def chip(brush: Brush, ink: Ink) -> None:
    """Paint a plain hexagon."""
    brush.polygon(outline(1), ink)


@shape(reach=1.42, narrow=0.91, blur=0.19, detail=64)
def glow(brush: Brush, ink: Ink, strength: float = 0.8) -> None:
    """Paint a soft light, or in black a shadow."""
    brush.polygon(outline(1.02), ink, strength)


@shape()
def dot(brush: Brush, ink: Ink, rim: Ink = theme.NIGHT) -> None:
    brush.disc(CENTRE, 1, rim)
    brush.disc(CENTRE, 0.68, ink)


@shape()
def star(brush: Brush, ink: Ink, rim: Ink | None = None) -> None:
    points = [Vector2(0, -0.48 if n % 2 else -1).rotate(36 * n) for n in range(10)]
    brush.polygon(points, rim or ink)
    brush.polygon((point * 0.76 for point in points), ink)


@shape(reach=1.15)
def icon(brush: Brush, name: str) -> None:
    """Paint the drawing of this name in `assets/icons`."""
    brush.svg(ASSETS / "icons" / f"{name}.svg")


TICK = ((-0.8, 0.05), (-0.25, 0.6), (0.8, -0.6))
LEFT = ((0.35, -0.75), (-0.4, 0), (0.35, 0.75))
RIGHT = ((-0.35, -0.75), (0.4, 0), (-0.35, 0.75))


@shape()
def glyph(brush: Brush, points: tuple[tuple[float, float], ...], ink: Ink) -> None:
    """Paint a sign such as a tick or an arrowhead, as one line with round ends."""
    brush.path(map(Vector2, points), 0.4, ink)


STAR = star(theme.GOLD, theme.NIGHT)
NO_STAR = star(theme.RAISED, theme.NIGHT)
