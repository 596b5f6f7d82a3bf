"""The shapes that stand for something in the game: tiles, prizes, and the marks on the table."""

from __future__ import annotations

from pygame import Vector2

from ...rules import SIDES, Colour, Face
from . import theme
from .shapes import CENTRE, Brush, corner, outline, shape, sparkle
from .theme import Palette, mix
from .tile_sets import the_tile_sets

THICKNESS = 0.15
"""The height of the slab under a laid tile of radius one."""
_LIGHT = (-0.6, -0.8)


@shape(narrow=0.85)
def tile(brush: Brush, face: Face, palette: Palette) -> None:
    """Paint a tile: three diamonds, with a bevel that is lit from the upper left."""
    rim, top, sides = 0.972, 0.885, face.sides
    brush.polygon(outline(1.01), theme.NIGHT)
    for side, colour in enumerate(sides):
        a, b, ink = corner(side), corner(side + 1), palette.ink(colour)
        light = (a + b).normalize().dot(_LIGHT)
        bevel = mix(ink, theme.WHITE if light > 0 else theme.NIGHT, abs(light) * 0.26)
        brush.polygon((CENTRE, a * rim, b * rim), bevel)
    for side, colour in enumerate(sides):
        wedge = (CENTRE, corner(side) * top, corner(side + 1) * top)
        brush.polygon(wedge, palette.ink(colour))
    tile_set = the_tile_sets().get(palette.tiles) if palette.tiles else None
    for side in range(0 if sides[0] is sides[1] else 1, 6, 2):
        u, v, colour = corner(side) * top, corner(side + 2) * top, sides[side]
        for ornament in tile_set.ornaments if tile_set else ():
            ornament.paint(brush, u, v, colour, palette.ink(colour))
        if palette.textured:
            _texture(brush, u, v, colour, palette)


@shape(narrow=0.87)
def slab(brush: Brush) -> None:
    """Paint a tile's thickness, which shows below it."""
    brush.polygon(outline(1.03), theme.NIGHT)
    brush.polygon((CENTRE, corner(2) * 0.97, corner(3) * 0.97), (128, 112, 170))
    brush.polygon((CENTRE, corner(3) * 0.97, corner(4) * 0.97), (176, 162, 212))


@shape(reach=1.12, narrow=0.805)
def laid_tile(brush: Brush, face: Face, palette: Palette) -> None:
    """Paint a tile on its slab, centred half the thickness lower.

    The row below must be drawn after it.
    """
    slab().paint(brush.moved(0, THICKNESS / 2))
    tile(face, palette).paint(brush.moved(0, -THICKNESS / 2))


def _texture(brush: Brush, u: Vector2, v: Vector2, colour: Colour, palette: Palette) -> None:
    """Paint stripes on a red diamond and spots on a blue one, coarse enough for a small tile."""
    if colour is Colour.RED:
        for low, high in ((0.22, 0.36), (0.64, 0.78)):
            stripe = (u * low, u * high, u * high + v, u * low + v)
            brush.polygon(stripe, mix(palette.red, theme.BLACK, 0.33))
    elif colour is Colour.BLUE:
        for along, across in ((0.29, 0.29), (0.29, 0.71), (0.71, 0.29), (0.71, 0.71)):
            spot = u * along + v * across
            brush.disc(spot, 0.08 * u.length(), mix(palette.blue, theme.WHITE, 0.5))


@shape(reach=1.13, narrow=0.79)
def gem(brush: Brush, colour: Colour, palette: Palette) -> None:
    """Paint the gem that stands for a completed hexagon: a cut stone, set in gold."""
    ink, cut, table = palette.ink(colour), 0.76, 0.43
    shadow = (132, 140, 190) if colour is Colour.WHITE else mix(ink, theme.NIGHT, 0.6)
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
    if palette.textured and colour is Colour.RED:
        for y in (-0.19, 0.19):
            brush.line(Vector2(-0.34, y), Vector2(0.34, y), 0.17, mix(ink, theme.NIGHT, 0.7))
    elif palette.textured and colour is Colour.BLUE:
        for spot in (0, 2, 4):
            brush.disc(corner(spot) * 0.27, 0.15, theme.WHITE)
    else:
        if colour is Colour.WHITE:
            brush.polygon(sparkle(Vector2(-0.22, -0.26), 0.42), shadow)
        brush.polygon(sparkle(Vector2(-0.22, -0.26), 0.32), theme.WHITE)


@shape(reach=0.9)
def diamond(
    brush: Brush, colour: Colour, palette: Palette, tip: int = 0, is_struck: bool = False
) -> None:
    """Paint the third of an empty cell that would complete a hexagon: with a plus, or struck out.

    `tip` is the corner of the cell at which the hexagon lies.
    """
    is_white, tint = colour is Colour.WHITE, palette.tint(colour)
    points = _diamond(tip)
    # Darker than a tile, or it would pass for a laid one.
    fill = mix(palette.ink(colour), theme.NIGHT, 0.26 if is_white else 0.3)
    for size, layer in ((1, theme.NIGHT), (0.88, mix(tint, theme.WHITE, 0.5)), (0.72, fill)):
        brush.polygon((point * size for point in points), layer)
    if is_struck:  # dark and large, so that it cannot be taken for a plus
        cross(theme.NIGHT, theme.WHITE).paint(brush.scaled(0.33))
    else:
        for arm in (Vector2(0.19, 0), Vector2(0, 0.19)):
            brush.line(-arm, arm, 0.14, theme.NIGHT if is_white else theme.WHITE)


@shape(reach=0.95)
def lit_diamond(brush: Brush, tip: int) -> None:
    """Paint a bright outline round one diamond of a laid tile."""
    points = _diamond(tip)
    brush.polygon(points, theme.PALE_GOLD, 0.22)
    for width, ink in ((0.15, theme.NIGHT), (0.09, theme.GOLD)):
        brush.path([*points, points[0]], width, ink)


def _diamond(tip: int) -> list[Vector2]:
    """Return the corners of the diamond at a corner of a tile, about its own middle."""
    points = (CENTRE, *(corner(tip + step) for step in (-1, 0, 1)))
    return [point - corner(tip) / 2 for point in points]


@shape(reach=1.7)
def medal(brush: Brush, is_won: bool) -> None:
    """Paint the medal for beating a rival, or until it is won a dark outline of one."""
    ribbon, rim, face = (theme.RAISED, theme.EDGE, theme.PANEL)
    if is_won:
        ribbon, rim, face = (theme.MINT, (226, 158, 30), theme.GOLD)
    for angle in (-24, 24):
        tail = [*map(Vector2, ((-0.36, 0), (-0.36, 1.6), (0, 1.34), (0.36, 1.6), (0.36, 0)))]
        brush.turned(angle).path(tail, 0.16, theme.NIGHT)
        brush.turned(angle).polygon(tail, ribbon)
    for radius, ink in ((1.08, theme.NIGHT), (0.98, rim), (0.8, face)):
        brush.disc(CENTRE, radius, ink)


@shape()
def cross(brush: Brush, ink: theme.Ink = theme.MUTED, casing: theme.Ink = theme.NIGHT) -> None:
    """Paint the cross that marks a cell which nothing can fill."""
    for width, layer in ((0.56, casing), (0.34, ink)):
        for arm in (Vector2(0.68, 0.68), Vector2(0.68, -0.68)):
            brush.line(-arm, arm, width, layer)


@shape()
def disc(brush: Brush, rim: theme.Ink, is_lit: bool) -> None:
    """Paint the disc on which the fan shows one way to lay a tile. The chosen one is lit."""
    brush.disc(CENTRE, 1.04, theme.NIGHT)
    brush.disc(CENTRE, 0.98, rim)
    brush.disc(CENTRE, *((0.84, theme.RAISED) if is_lit else (0.9, theme.PANEL)))
