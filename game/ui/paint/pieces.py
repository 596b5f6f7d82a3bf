"""The shapes that stand for something in the game: tiles, prizes, and the marks on the table."""

from __future__ import annotations

from functools import cache

from ...rules import Colour, Face
from . import theme
from .shapes import RADIUS, Shape, drawing
from .theme import Ink, Palette, mix
from .tile_sets import the_tile_sets

THICKNESS = 0.15
"""The height of the slab under a laid tile of radius one."""


@cache
def tile(face: Face, palette: Palette) -> Shape:
    """Return a tile: three diamonds, with a bevel that is lit from the upper left."""
    first, second, third = face.sides[::2]
    return drawing("tile").filled(
        angle=60 if first is face.sides[1] else 0,
        first=palette.ink(first),
        second=palette.ink(second),
        third=palette.ink(third),
        first_pattern=_pattern(first, palette),
        second_pattern=_pattern(second, palette),
        third_pattern=_pattern(third, palette),
    )


@cache
def _pattern(colour: Colour, palette: Palette) -> Shape:
    """Return what lies on one diamond: its set's ornaments, and any colour-blind texture."""
    ink = palette.ink(colour)
    # Nothing is lighter than white, so there a light mark is a faint dark one.
    light = mix(ink, theme.NIGHT, 0.45) if colour is Colour.WHITE else theme.WHITE
    tile_set = the_tile_sets().get(palette.tiles) if palette.tiles else None
    return drawing("tile-pattern").filled(
        ornaments=tile_set.ornaments.filled(light=light) if tile_set else "",
        has_stripes=palette.textured and colour is Colour.RED,
        has_spots=palette.textured and colour is Colour.BLUE,
        stripe=mix(ink, theme.BLACK, 0.33),
        spot=mix(ink, theme.WHITE, 0.5),
    )


def slab() -> Shape:
    """Return a tile's thickness, which shows below it."""
    return drawing("slab")


@cache
def laid_tile(face: Face, palette: Palette) -> Shape:
    """Return a tile on its slab, centred half the thickness lower.

    The row below must be drawn after it.
    """
    shift = RADIUS * THICKNESS / 2
    return drawing("laid-tile").filled(slab=slab(), tile=tile(face, palette), shift=shift)


@cache
def gem(colour: Colour, palette: Palette) -> Shape:
    """Return the gem that stands for a completed hexagon: a cut stone, set in gold."""
    ink, is_white = palette.ink(colour), colour is Colour.WHITE
    shadow = (132, 140, 190) if is_white else mix(ink, theme.NIGHT, 0.6)
    return drawing("gem").filled(
        ink=ink,
        shadow=shadow,
        top=mix(ink, theme.WHITE, 0.1),
        has_stripes=palette.textured and colour is Colour.RED,
        has_spots=palette.textured and colour is Colour.BLUE,
        has_sparkle=is_white or not palette.textured,
        stripe=mix(ink, theme.NIGHT, 0.7),
        sparkle_edge=shadow if is_white else "none",
    )


@cache
def diamond(colour: Colour, palette: Palette, tip: int = 0, is_struck: bool = False) -> Shape:
    """Return the third of an empty cell that would complete a hexagon: with a plus, or struck out.

    `tip` is the corner of the cell at which the hexagon lies.
    """
    is_white = colour is Colour.WHITE
    return drawing("diamond").filled(
        angle=60 * tip,
        rim=mix(palette.tint(colour), theme.WHITE, 0.5),
        # Darker than a tile, or it would pass for a laid one.
        fill=mix(palette.ink(colour), theme.NIGHT, 0.26 if is_white else 0.3),
        has_plus=not is_struck,
        has_cross=is_struck,
        plus=theme.NIGHT if is_white else theme.WHITE,
        cross=cross(theme.NIGHT, theme.WHITE),
    )


@cache
def lit_diamond(tip: int) -> Shape:
    """Return a bright outline round the diamond at one corner of a laid tile."""
    return drawing("lit-diamond").filled(angle=60 * tip)


@cache
def medal(is_won: bool) -> Shape:
    """Return the medal for beating a rival, or until it is won a dark outline of one."""
    if is_won:
        return drawing("medal").filled(ribbon=theme.MINT, rim=(226, 158, 30), face=theme.GOLD)
    return drawing("medal").filled(ribbon=theme.RAISED, rim=theme.EDGE, face=theme.PANEL)


@cache
def cross(ink: Ink = theme.MUTED, casing: Ink = theme.NIGHT) -> Shape:
    """Return the cross that marks a cell which nothing can fill."""
    return drawing("cross").filled(ink=ink, casing=casing)


@cache
def disc(rim: Ink, is_lit: bool) -> Shape:
    """Return the disc on which the fan shows one way to lay a tile. The chosen one is lit."""
    radius, fill = (84, theme.RAISED) if is_lit else (90, theme.PANEL)
    return drawing("disc").filled(rim=rim, radius=radius, fill=fill)
