"""The shapes that stand for something in the game: tiles, prizes, and the marks on the table."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import ClassVar

from pygame import Vector2

from ...rules import SIDES, Colour, Face
from . import theme
from .shapes import CENTRE, Brush, Shape, corner, outline, sparkle
from .theme import Palette, mix
from .tile_sets import the_tile_sets

_LIGHT = (-0.6, -0.8)


@dataclass(unsafe_hash=True, repr=False)
class Tile(Shape):
    """Three rhombi under a bevel that is lit from the upper left."""

    face: Face
    palette: Palette
    narrow: ClassVar[float] = 0.85

    def paint(self, brush: Brush) -> None:
        rim, top, sides = 0.972, 0.885, self.face.sides
        brush.polygon(outline(1.01), theme.NIGHT)
        for side, colour in enumerate(sides):
            a, b, ink = corner(side), corner(side + 1), self.palette.ink(colour)
            light = (a + b).normalize().dot(_LIGHT)
            bevel = mix(ink, theme.WHITE if light > 0 else theme.NIGHT, abs(light) * 0.26)
            brush.polygon((CENTRE, a * rim, b * rim), bevel)
        for side, colour in enumerate(sides):
            wedge = (CENTRE, corner(side) * top, corner(side + 1) * top)
            brush.polygon(wedge, self.palette.ink(colour))
        tile_set = the_tile_sets().get(self.palette.tiles) if self.palette.tiles else None
        for side in range(0 if sides[0] is sides[1] else 1, 6, 2):
            u, v, colour = corner(side) * top, corner(side + 2) * top, sides[side]
            for ornament in tile_set.ornaments if tile_set else ():
                ornament.paint(brush, u, v, colour, self.palette.ink(colour))
            if self.palette.textured:
                _texture(brush, u, v, colour, self.palette)


@dataclass(unsafe_hash=True, repr=False)
class Slab(Shape):
    """A tile's thickness, which shows below it."""

    thickness = 0.15
    narrow = 0.87

    def paint(self, brush: Brush) -> None:
        brush.polygon(outline(1.03), theme.NIGHT)
        brush.polygon((CENTRE, corner(2) * 0.97, corner(3) * 0.97), (128, 112, 170))
        brush.polygon((CENTRE, corner(3) * 0.97, corner(4) * 0.97), (176, 162, 212))


@dataclass(unsafe_hash=True, repr=False)
class LaidTile(Tile):
    """On its slab, and centred half the thickness lower. The row below must be drawn after it."""

    reach = 1.12
    narrow = 0.805

    def paint(self, brush: Brush) -> None:
        Slab().paint(brush.moved(0, Slab.thickness / 2))
        super().paint(brush.moved(0, -Slab.thickness / 2))


def _texture(brush: Brush, u: Vector2, v: Vector2, colour: Colour, palette: Palette) -> None:
    """Stripes on a red diamond and spots on a blue one, coarse enough for a small tile."""
    if colour is Colour.RED:
        for low, high in ((0.22, 0.36), (0.64, 0.78)):
            stripe = (u * low, u * high, u * high + v, u * low + v)
            brush.polygon(stripe, mix(palette.red, theme.BLACK, 0.33))
    elif colour is Colour.BLUE:
        for along, across in ((0.29, 0.29), (0.29, 0.71), (0.71, 0.29), (0.71, 0.71)):
            spot = u * along + v * across
            brush.disc(spot, 0.08 * u.length(), mix(palette.blue, theme.WHITE, 0.5))


@dataclass(unsafe_hash=True, repr=False)
class Gem(Shape):
    """A completed hexagon: a cut stone, set in gold."""

    colour: Colour
    palette: Palette
    reach = 1.13
    narrow = 0.79

    def paint(self, brush: Brush) -> None:
        ink, cut, table = self.palette.ink(self.colour), 0.76, 0.43
        shadow = (132, 140, 190) if self.colour is Colour.WHITE else mix(ink, theme.NIGHT, 0.6)
        brush.polygon((point + (0, 0.11) for point in outline(1)), theme.NIGHT)
        brush.polygon(outline(1), theme.NIGHT)
        brush.polygon(outline(0.92), (226, 158, 30))
        brush.polygon([corner(n) * 0.92 for n in (4, 5, 0, 1)], theme.GOLD)
        brush.polygon(outline(cut + 0.04), theme.NIGHT)
        for side in SIDES:
            a, b = corner(side), corner(side + 1)
            light = (a + b).normalize().dot(_LIGHT)
            facet = mix(ink, theme.WHITE, light * 0.5) if light > 0 else mix(ink, shadow, -light)
            brush.polygon((a * table, a * cut, b * cut, b * table), facet)
        brush.polygon(outline(table), mix(ink, theme.WHITE, 0.1))
        if self.palette.textured and self.colour is Colour.RED:
            for y in (-0.19, 0.19):
                brush.line(Vector2(-0.34, y), Vector2(0.34, y), 0.17, mix(ink, theme.NIGHT, 0.7))
        elif self.palette.textured and self.colour is Colour.BLUE:
            for spot in (0, 2, 4):
                brush.disc(corner(spot) * 0.27, 0.15, theme.WHITE)
        else:
            if self.colour is Colour.WHITE:
                brush.polygon(sparkle(Vector2(-0.22, -0.26), 0.42), shadow)
            brush.polygon(sparkle(Vector2(-0.22, -0.26), 0.32), theme.WHITE)


@dataclass(unsafe_hash=True, repr=False)
class Diamond(Shape):
    """The third of an empty cell that would complete a hexagon: with a plus, or struck out."""

    colour: Colour
    palette: Palette
    tip: int = 0
    """The corner of the cell at which the hexagon lies."""
    is_struck: bool = False
    reach = 0.9

    def paint(self, brush: Brush) -> None:
        is_white, tint = self.colour is Colour.WHITE, self.palette.tint(self.colour)
        points = _diamond(self.tip)
        # Darker than a tile, or it would pass for a laid one.
        fill = mix(self.palette.ink(self.colour), theme.NIGHT, 0.26 if is_white else 0.3)
        for size, layer in ((1, theme.NIGHT), (0.88, mix(tint, theme.WHITE, 0.5)), (0.72, fill)):
            brush.polygon((point * size for point in points), layer)
        if self.is_struck:  # dark and large, so that it cannot be taken for a plus
            Cross(theme.NIGHT, theme.WHITE).paint(brush.scaled(0.33))
        else:
            for arm in (Vector2(0.19, 0), Vector2(0, 0.19)):
                brush.line(-arm, arm, 0.14, theme.NIGHT if is_white else theme.WHITE)


@dataclass(unsafe_hash=True, repr=False)
class LitDiamond(Shape):
    """A bright outline round one diamond of a laid tile."""

    tip: int
    reach = 0.95

    def paint(self, brush: Brush) -> None:
        points = _diamond(self.tip)
        brush.polygon(points, theme.PALE_GOLD, 0.22)
        for width, ink in ((0.15, theme.NIGHT), (0.09, theme.GOLD)):
            brush.path([*points, points[0]], width, ink)


def _diamond(tip: int) -> list[Vector2]:
    """Return the corners of the diamond at a corner of a tile, about its own middle."""
    points = (CENTRE, *(corner(tip + step) for step in (-1, 0, 1)))
    return [point - corner(tip) / 2 for point in points]


@dataclass(unsafe_hash=True, repr=False)
class Medal(Shape):
    """Won by beating a rival. Until then it is only a dark place for one."""

    is_won: bool
    reach = 1.7

    def paint(self, brush: Brush) -> None:
        ribbon, rim, face = (theme.RAISED, theme.EDGE, theme.PANEL)
        if self.is_won:
            ribbon, rim, face = (theme.MINT, (226, 158, 30), theme.GOLD)
        for angle in (-24, 24):
            tail = [*map(Vector2, ((-0.36, 0), (-0.36, 1.6), (0, 1.34), (0.36, 1.6), (0.36, 0)))]
            brush.turned(angle).path(tail, 0.16, theme.NIGHT)
            brush.turned(angle).polygon(tail, ribbon)
        for radius, ink in ((1.08, theme.NIGHT), (0.98, rim), (0.8, face)):
            brush.disc(CENTRE, radius, ink)


@dataclass(unsafe_hash=True, repr=False)
class Cross(Shape):
    """On a cell that nothing can fill."""

    ink: theme.Ink = theme.MUTED
    casing: theme.Ink = theme.NIGHT

    def paint(self, brush: Brush) -> None:
        for width, ink in ((0.56, self.casing), (0.34, self.ink)):
            for arm in (Vector2(0.68, 0.68), Vector2(0.68, -0.68)):
                brush.line(-arm, arm, width, ink)


@dataclass(unsafe_hash=True, repr=False)
class Disc(Shape):
    """What a way lies on, in the fan. The chosen one is lit, and has a wider rim."""

    rim: theme.Ink
    is_lit: bool

    def paint(self, brush: Brush) -> None:
        brush.disc(CENTRE, 1.04, theme.NIGHT)
        brush.disc(CENTRE, 0.98, self.rim)
        brush.disc(CENTRE, *((0.84, theme.RAISED) if self.is_lit else (0.9, theme.PANEL)))


@dataclass(unsafe_hash=True, repr=False)
class Crown(Shape):
    """Worn by whoever leads, at a tilt."""

    reach = 1.15

    def paint(self, brush: Brush) -> None:
        brush = brush.turned(-28)
        tips = [Vector2(-0.76, -0.4), Vector2(0, -0.68), Vector2(0.76, -0.4)]
        band = [Vector2(0.6, 0.62), Vector2(-0.6, 0.62)]
        points = [tips[0], Vector2(-0.34, 0.02), tips[1], Vector2(0.34, 0.02), tips[2], *band]
        brush.path([*points, points[0]], 0.24, theme.NIGHT)
        for radius, ink in ((0.26, theme.NIGHT), (0.15, theme.PALE_GOLD)):
            brush.polygon(points, theme.GOLD)
            for tip in tips:
                brush.disc(tip, radius, ink)
        brush.polygon((*band, Vector2(-0.64, 0.38), Vector2(0.64, 0.38)), (226, 158, 30))


@dataclass(unsafe_hash=True, repr=False)
class Pouch(Shape):
    """The bag of the two bag variants."""

    reach = 1.12

    def paint(self, brush: Brush) -> None:
        cloth, fold = (206, 150, 88), (160, 108, 60)
        tips = ((-0.2, -0.45), (-0.5, -0.92), (-0.17, -0.8), (0, -1), (0.17, -0.8), (0.5, -0.92))
        frill = [*map(Vector2, (*tips, (0.2, -0.45)))]
        angles = [math.tau * step / 48 for step in range(49)]
        belly = [
            Vector2(math.sin(a) * (0.76 + 0.2 * math.cos(a)), math.cos(a) * 0.76 + 0.22)
            for a in angles
        ]
        for part in (frill, belly):
            brush.path(part, 0.14, theme.NIGHT)
            brush.polygon(part, fold)
        brush.polygon((point * 0.92 - (0.04, 0.02) for point in belly), cloth)
        for width, ink in ((0.24, theme.NIGHT), (0.13, theme.GOLD)):
            brush.line(Vector2(-0.28, -0.5), Vector2(0.28, -0.5), width, ink)
        brush.polygon((point + (0, 0.3) for point in outline(0.3)), fold)
