"""Draws the tiles and the marks on the table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pygame import FRect, Vector2

from ...analysis.preview import Gap
from ...rules import Bonus, Cell, Colour, Face, Hexagon, Position
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .viewport import Viewport, bounds_of

GEM_SIZE, STAR_SIZE = 0.46, 0.62
"""The radii of a hexagon's gem and of the bonus's star, as shares of a tile's radius."""
_OUTLINE = shapes.ring(theme.GOLD, 0.11, casing=0.05)
_FRESH = shapes.ring(theme.ICE, 0.08, casing=0.045)


def draw_stack(canvas: Canvas, face: Face, centre: Vector2, radius: float, tiles: int = 1) -> None:
    """Draw a stack of so many tiles, with the top one's face showing."""
    step = Vector2(0, pieces.THICKNESS * radius)
    canvas.repeat(pieces.slab(), (centre + step * n for n in range(tiles, 0, -1)), radius)
    canvas.tile(face, centre, radius)


def draw_tiles(canvas: Canvas, view: Viewport, tiles: Mapping[Cell, Face]) -> None:
    lower = view.moved(Vector2(0, pieces.THICKNESS / 2 * view.radius))
    places = [(pieces.laid_tile(tiles[cell], canvas.palette), lower.place(cell)) for cell in tiles]
    canvas.scatter(sorted(places, key=lambda place: round(place[1].y)), view.radius)


def draw_hexagon(canvas: Canvas, colour: Colour, centre: Vector2, radius: float) -> None:
    """Draw the mark of a finished hexagon: a gold outline, and a small gem."""
    canvas.shape(_OUTLINE, centre, radius * 1.02)
    canvas.shape(pieces.gem(colour, canvas.palette), centre, radius * GEM_SIZE)


def draw_scored(
    canvas: Canvas, view: Viewport, hexagons: Iterable[Hexagon], bonuses: Iterable[Bonus]
) -> None:
    """Draw the marks of finished hexagons, and a star on each solid that has the bonus."""
    for corner, colour in hexagons:
        draw_hexagon(canvas, colour, view.place_corner(corner), view.radius)
    for bonus in bonuses:
        canvas.shape(shapes.STAR, view.place(bonus.cell), view.radius * STAR_SIZE)


def draw_at_stake(canvas: Canvas, view: Viewport, hexagons: Iterable[Hexagon]) -> None:
    """Mark some unfinished hexagons, with a question mark so that they do not look scored."""
    for corner, colour in hexagons:
        centre, radius = view.place_corner(corner), view.radius * GEM_SIZE
        canvas.solid(colour, centre, radius)
        canvas.shape(shapes.icon("at-stake"), centre, radius)


def draw_promised(canvas: Canvas, view: Viewport, position: Position, cell: Cell) -> None:
    """Mark each hexagon that a tile on this cell would finish."""
    awaiting = position.table.hexagons_awaiting(cell)
    draw_at_stake(canvas, view, (each for each in awaiting if each.colour in position.colours))


def scoring_hexagons(position: Position) -> list[Hexagon]:
    """Return the finished hexagons, except those of a colour that nobody plays."""
    return [hexagon for hexagon in position.table.hexagons if hexagon.colour in position.colours]


def draw_miniature(canvas: Canvas, area: FRect, position: Position, *also: Cell) -> Viewport:
    """Draw a whole table in a box, with room for some more cells, and return its viewport."""
    view = Viewport.fitting(bounds_of((*position.table, *also)), area, 62, 1 / canvas.scale)
    draw_tiles(canvas, view, position.table)
    draw_scored(canvas, view, scoring_hexagons(position), position.table.bonuses)
    return view


def draw_open_cell(canvas: Canvas, view: Viewport, cell: Cell, colour: Colour) -> None:
    """Draw the ring that marks a cell on which a player can lay a tile."""
    ink = theme.mix(canvas.palette.tint(colour), theme.WHITE, 0.15)
    ring = shapes.ring(ink, 0.14, wash=0.14)
    canvas.shape(ring, view.place(cell), view.radius * 0.8)


def draw_crosses(canvas: Canvas, view: Viewport, cells: Iterable[Cell], size: float = 0.32) -> None:
    canvas.repeat(pieces.cross(), map(view.place, cells), view.radius * size)


def draw_gap(canvas: Canvas, view: Viewport, gap: Gap, is_struck: bool = False) -> None:
    """Draw the diamond that an open hexagon lacks, with a plus on it or struck out."""
    diamond = pieces.diamond(gap.hexagon.colour, canvas.palette, _tip(view, gap), is_struck)
    size = view.radius * 0.9  # smaller, so that it is not taken for part of a tile
    canvas.shape(diamond, middle_of(view, gap), size)


def draw_counted(canvas: Canvas, view: Viewport, diamond: Gap, number: int) -> None:
    """Light one of a hexagon's diamonds, and write its number on it."""
    middle, style = middle_of(view, diamond), theme.TITLE._replace(size=round(view.radius * 0.6))
    canvas.shape(pieces.lit_diamond(_tip(view, diamond)), middle, view.radius)
    canvas.text(str(number), middle, style, theme.TEXT, "centre")


def _tip(view: Viewport, gap: Gap) -> int:
    """Return the orientation of a hexagon's diamond, from 0 to 2."""
    return round(shapes.corner(0).angle_to(middle_of(view, gap) - view.place(gap.cell)) / 60) % 3


def middle_of(view: Viewport, gap: Gap) -> Vector2:
    """Return the centre, on the screen, of the diamond that an open hexagon lacks."""
    return view.place(gap.cell).lerp(view.place_corner(gap.hexagon.corner), 0.5)


def draw_fresh(canvas: Canvas, view: Viewport, cells: Iterable[Cell]) -> None:
    """Outline the tiles that were laid last, along their seams so that no colour is hidden."""
    canvas.repeat(_FRESH, map(view.place, cells), view.radius * 1.04)
