"""Plain shapes that can be painted at any size, from the SVG drawings in `assets/shapes`."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple
from xml.etree import ElementTree

from pygame import Vector2

from ...system.resources import ASSETS
from . import svg, theme
from .theme import Ink, mix

RADIUS = 100
"""A shape's radius in the units of its drawing, whose origin is the shape's centre."""
_SHAPES = ASSETS / "shapes"
_ACROSS = 0.866  # the distance from a hexagon's centre to a side, for a radius of one
TICK = "tick"
LEFT = "left"
RIGHT = "right"


def corner(index: int) -> Vector2:
    """Return a corner of a tile of radius one, counted clockwise from the top.

    Side n runs from corner n to corner n + 1.
    """
    return Vector2(0, -1).rotate(60 * index)


class Shape(NamedTuple):
    """A drawing of radius one that can be painted at any size. Its pictures are cached under it."""

    name: str
    markup: str = "<g/>"
    """The SVG of the drawing, with no `svg` element round it."""
    reach: float = 1
    """How far above and below its centre the paint may go."""
    narrow: float = 1
    """Its width, as a share of its height. Clear pixels cost as much to draw as any."""
    blur: float = 0
    """The radius of the blur that softens the shape, or 0 for sharp edges."""
    detail: int = 512
    """The most pixels across that it is painted with. Beyond that it is enlarged."""

    def filled(self, **values: Value) -> Shape:
        """Return the shape with these values in place of its drawing's `$placeholders`."""
        texts = {key: _as_svg(value) for key, value in values.items()}
        return self._replace(markup=Template(self.markup).safe_substitute(texts))


Value = Shape | Ink | bool | float | str
"""What may fill a placeholder. A bool is for a `display` attribute, and shows or hides a part."""


def _as_svg(value: Value) -> str:
    if isinstance(value, Shape):
        return value.markup
    if isinstance(value, tuple):
        return f"#{bytes(value).hex()}"
    if isinstance(value, bool):
        return "inline" if value else "none"
    return str(value)


@cache
def drawing(name: str, folder: Path = _SHAPES) -> Shape:
    """Return the shape in an SVG file, or a blank one if the file is missing or damaged.

    The file's `viewBox`, in whole numbers, gives the shape's `reach` and `narrow`.
    """
    try:
        root = ElementTree.parse(folder / f"{name}.svg").getroot()
        _, _, width, height = map(int, root.get("viewBox", "").split())
        reach, narrow = height / 2 / RADIUS, width / height
    except (OSError, ElementTree.ParseError, ValueError, ZeroDivisionError):
        return Shape(name)
    return Shape(name, svg.as_group(root), reach, narrow)


@cache
def ring(ink: Ink, width: float = 0.08, wash: float = 0, casing: float = 0.035) -> Shape:
    """Return the outline of a hexagon between two dark lines, with a wash of its ink inside."""
    size = 1 - width / 2
    unit = RADIUS * _ACROSS / size
    return drawing("ring").filled(
        ink=ink, wash=wash, size=size, width=width * unit, cased_width=(width + 2 * casing) * unit
    )


@cache
def plate(fill: Ink, rim: Ink | None) -> Shape:
    """Return a hexagon on its side with a shadow below, which is stretched to make a button."""
    return drawing("plate").filled(fill=fill, rim=rim or mix(fill, theme.WHITE, 0.3))


@cache
def pane() -> Shape:
    """Return a square of dark glass with round corners, which is stretched to lie behind text."""
    return drawing("pane")._replace(detail=256)


@cache
def rays(ink: Ink) -> Shape:
    """Return a burst of light, with its middle left clear."""
    return drawing("rays").filled(ink=ink)._replace(detail=256)


@cache
def chip(ink: Ink) -> Shape:
    """Return a plain hexagon."""
    return drawing("chip").filled(ink=ink)


@cache
def glow(ink: Ink, strength: float = 0.8) -> Shape:
    """Return a soft light, or in black a shadow."""
    return drawing("glow").filled(ink=ink, strength=strength)._replace(blur=0.19, detail=64)


@cache
def dot(ink: Ink, rim: Ink = theme.NIGHT) -> Shape:
    return drawing("dot").filled(ink=ink, rim=rim)


@cache
def star(ink: Ink, rim: Ink | None = None) -> Shape:
    return drawing("star").filled(ink=ink, rim=rim or ink)


def icon(name: str) -> Shape:
    """Return a drawing that has its own colours, such as the crown."""
    return drawing(name)


@cache
def glyph(name: str, ink: Ink) -> Shape:
    """Return a sign that is one line with round ends: `TICK`, `LEFT` or `RIGHT`."""
    return drawing(name).filled(ink=ink)


STAR = star(theme.GOLD, theme.NIGHT)
NO_STAR = star(theme.RAISED, theme.NIGHT)
