"""The table and the marks on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from pygame import FRect, Vector2

from ...rules import FACES, Bonus, Cell, Colour, Face, Hexagon, Pattern, Position
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas, as_part
from .viewport import Viewport, bounds_of

HOLLOW_STAR = shapes.Star(theme.NIGHT, theme.PALE_GOLD)
GEM_SIZE = 0.8
"""Of a tile's radius. The hexagon's own colour shows round it."""
_FACES = [*FACES.values()]
_SHADOW = shapes.Glow(theme.BLACK, 0.5)
_SHADOW_FALL = Vector2(0.05, 0.13)


def draw_shadow(canvas: Canvas, centre: Vector2, radius: float, height: float = 0) -> None:
    canvas.shape(_SHADOW, centre + _SHADOW_FALL * radius * (1 + 3 * height), radius)


@as_part
def draw_stack(canvas: Canvas, face: Face, centre: Vector2, radius: float, tiles: int = 1) -> None:
    """A tile with its thickness, on top of some more."""
    step = Vector2(0, pieces.Slab.thickness * radius)
    canvas.repeat(pieces.Slab(), (centre + step * n for n in range(tiles, 0, -1)), radius)
    canvas.tile(face, centre, radius)


def draw_tiles(canvas: Canvas, view: Viewport, tiles: Mapping[Cell, Face]) -> None:
    lower = view.moved(Vector2(0, pieces.Slab.thickness / 2 * view.radius))
    by_rows = sorted(tiles.items(), key=lambda tile: tile[0].r)
    places = ((_FACES.index(face), lower.place(cell)) for cell, face in by_rows)
    canvas.scatter(_laid_tiles(canvas.palette), places, view.radius)


@cache
def _laid_tiles(palette: theme.Palette) -> list[pieces.LaidTile]:
    return [pieces.LaidTile(face, palette) for face in _FACES]


def draw_scored(
    canvas: Canvas, view: Viewport, hexagons: Iterable[Hexagon], bonuses: Iterable[Bonus]
) -> None:
    places: dict[Colour, list[Vector2]] = defaultdict(list)
    for corner, colour in hexagons:
        places[colour].append(view.place_corner(corner))
    for colour, centres in places.items():
        canvas.repeat(pieces.Gem(colour, canvas.palette), centres, view.radius * GEM_SIZE)
    for bonus in bonuses:
        canvas.shape(shapes.STAR, view.place(bonus.cell), view.radius * 0.62)


def scoring_hexagons(position: Position) -> list[Hexagon]:
    return [hexagon for hexagon in position.table.hexagons if hexagon.colour in position.colours]


def draw_miniature(canvas: Canvas, area: FRect, position: Position, *also: Cell) -> Viewport:
    """A whole table in a box, leaving room for some more cells."""
    view = Viewport.fitting(bounds_of((*position.table, *also)), area, 62, 1 / canvas.scale)

    def draw() -> None:
        draw_tiles(canvas, view, position.table)
        draw_scored(canvas, view, scoring_hexagons(position), position.table.bonuses)

    canvas.part((*view.origin, view.radius, position.colours, *position.table.items()), draw)
    return view


def draw_open_cell(
    canvas: Canvas, view: Viewport, cell: Cell, colour: Colour, solid_only: bool = False
) -> None:
    ring = shapes.Ring(canvas.palette.tint(colour), 0.15, wash=0.16)
    canvas.shape(ring, view.place(cell), view.radius * 0.7)
    if solid_only:
        canvas.solid(colour, view.place(cell), view.radius * 0.3)


def draw_open_cells(
    canvas: Canvas, view: Viewport, position: Position, marks_solid: bool = True
) -> None:
    """Where the mover can place. A cell that only the solid fits may show a small one."""
    moves = position.legal_moves
    takes_pattern = {move.cell for move in moves if move.face.pattern is not Pattern.SOLID}
    for cell in dict.fromkeys(move.cell for move in moves):
        assert position.mover is not None
        draw_open_cell(
            canvas, view, cell, position.mover, marks_solid and cell not in takes_pattern
        )


def draw_crosses(canvas: Canvas, view: Viewport, cells: Iterable[Cell], size: float = 0.32) -> None:
    canvas.repeat(pieces.Cross(), map(view.place, cells), view.radius * size)


def draw_open_glow(canvas: Canvas, view: Viewport, position: Position) -> None:
    """It goes under the tiles, and spills into the cell that would complete the hexagon."""
    for corner, colour in position.open_hexagons:
        glow = shapes.Glow(canvas.palette.tint(colour), 0.7)
        canvas.shape(glow, view.place_corner(corner), view.radius * 1.42)


def draw_open_hexagons(
    canvas: Canvas, view: Viewport, position: Position, but_for: Cell | None = None
) -> None:
    for hexagon in position.open_hexagons:
        (empty,) = (cell for cell in hexagon.corner if cell not in position.table)
        if empty != but_for:
            draw_socket(canvas, view, hexagon, empty)
    for cell in position.open_bonuses:
        canvas.shape(HOLLOW_STAR, view.place(cell), view.radius * 0.4)


def draw_socket(canvas: Canvas, view: Viewport, hexagon: Hexagon, empty: Cell) -> None:
    centre = view.place_corner(hexagon.corner)
    missing = round(shapes.corner(0).angle_to(view.place(empty) - centre) / 60) % 6
    canvas.shape(pieces.Socket(hexagon.colour, canvas.palette, missing), centre, view.radius)


def draw_fresh(canvas: Canvas, view: Viewport, cells: Iterable[Cell]) -> None:
    for cell in cells:
        canvas.shape(shapes.Dot(theme.GOLD), view.place(cell), max(view.radius * 0.18, 4))
