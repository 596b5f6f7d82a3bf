"""The table and the marks on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain

from pygame import FRect, Vector2

from ...rules import Bonus, Cell, Colour, Face, Hexagon, Pattern, Position
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from .viewport import Viewport, bounds_of

STAR = shapes.Star(theme.GOLD, theme.NIGHT)
HOLLOW_STAR = shapes.Star(theme.NIGHT, theme.PALE_GOLD)
_SHADOW = shapes.Glow(theme.BLACK, 0.62)
_SHADOW_FALL = Vector2(0.05, 0.13)
_LEAST_WITH_SHADOW = 10


def draw_shadow(canvas: Canvas, centre: Vector2, radius: float, height: float = 0) -> None:
    canvas.shape(_SHADOW, centre + _SHADOW_FALL * radius * (1 + 3 * height), radius)


def draw_tiles(canvas: Canvas, view: Viewport, tiles: Mapping[Cell, Face]) -> None:
    places: dict[Face, list[Vector2]] = defaultdict(list)
    for cell, face in tiles.items():
        places[face].append(view.place(cell))
    if view.radius > _LEAST_WITH_SHADOW:
        fall = _SHADOW_FALL * view.radius
        canvas.repeat(_SHADOW, (at + fall for at in chain(*places.values())), view.radius)
    for face, centres in places.items():
        canvas.repeat(shapes.Tile(face, canvas.palette), centres, view.radius)


def draw_scored(
    canvas: Canvas, view: Viewport, hexagons: Iterable[Hexagon], bonuses: Iterable[Bonus]
) -> None:
    for corner, colour in hexagons:
        canvas.shape(shapes.Seal(colour, canvas.palette), view.place_corner(corner), view.radius)
    for bonus in bonuses:
        canvas.shape(STAR, view.place(bonus.cell), view.radius * 0.55)


def scoring_hexagons(position: Position) -> list[Hexagon]:
    return [hexagon for hexagon in position.table.hexagons if hexagon.colour in position.colours]


def draw_miniature(canvas: Canvas, area: FRect, position: Position, *also: Cell) -> Viewport:
    """A whole table in a box, leaving room for some more cells."""
    view = Viewport.fitting(bounds_of((*position.table, *also)), area, 62, 1 / canvas.scale)
    draw_tiles(canvas, view, position.table)
    draw_scored(canvas, view, scoring_hexagons(position), position.table.bonuses)
    return view


def draw_open_cell(
    canvas: Canvas, view: Viewport, cell: Cell, colour: Colour, solid_only: bool = False
) -> None:
    ink = theme.mix(canvas.palette.ink(colour), theme.WHITE, 0.22)
    canvas.shape(shapes.Ring(ink, 0.07, wash=0.15), view.place(cell), view.radius * 0.86)
    if solid_only:
        canvas.solid(colour, view.place(cell), view.radius * 0.3)


def draw_open_cells(canvas: Canvas, view: Viewport, position: Position) -> None:
    """Where the mover can place. A cell that only the solid fits shows a small one."""
    moves = position.legal_moves
    takes_pattern = {move.cell for move in moves if move.face.pattern is not Pattern.SOLID}
    for cell in {move.cell for move in moves}:
        assert position.mover is not None
        draw_open_cell(canvas, view, cell, position.mover, solid_only=cell not in takes_pattern)


def draw_dead_cells(canvas: Canvas, view: Viewport, cells: Iterable[Cell]) -> None:
    cross = shapes.Glyph(shapes.CROSS, theme.FAINT)
    canvas.repeat(cross, map(view.place, cells), view.radius * 0.22)


def draw_open_hexagons(canvas: Canvas, view: Viewport, position: Position) -> None:
    for corner, colour in position.open_hexagons:
        draw_pip(canvas, colour, view.place_corner(corner), view.radius)
    for cell in position.open_bonuses:
        canvas.shape(HOLLOW_STAR, view.place(cell), view.radius * 0.4)


def draw_pip(canvas: Canvas, colour: Colour, centre: Vector2, tile_radius: float) -> None:
    canvas.shape(shapes.Chip(theme.NIGHT), centre, tile_radius * 0.34)
    canvas.shape(shapes.Chip(theme.WHITE), centre, tile_radius * 0.28)
    canvas.solid(colour, centre, tile_radius * 0.23)


def draw_fresh(canvas: Canvas, view: Viewport, cells: Iterable[Cell]) -> None:
    for cell in cells:
        canvas.shape(shapes.Dot(theme.GOLD), view.place(cell), max(view.radius * 0.18, 4))
