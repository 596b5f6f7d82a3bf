"""The table and the marks on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from pygame import FRect, Vector2

from ...analysis.preview import Gap
from ...rules import FACES, Bonus, Cell, Colour, Face, Hexagon, Position
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas, as_part
from .viewport import Viewport, bounds_of

GEM_SIZE = 0.8
"""Of a tile's radius. The hexagon's own colour shows round it."""
_FACES = [*FACES.values()]
_DIMMER = shapes.Ring(theme.RAISED, 0.06, wash=0.8, casing=0.03)
_FRESH = shapes.Ring(theme.ICE, 0.08, casing=0.045)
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
    places = [(_FACES.index(face), lower.place(cell)) for cell, face in tiles.items()]
    places.sort(key=lambda place: round(place[1].y))
    canvas.scatter(_laid_tiles(canvas.palette, view.sixths % 6), places, view.radius, view.tilt)


@cache
def _laid_tiles(palette: theme.Palette, sixths: int) -> list[pieces.LaidTile]:
    return [pieces.LaidTile(face.turned(sixths), palette) for face in _FACES]


def dim_tiles(canvas: Canvas, view: Viewport, cells: Iterable[Cell], dimness: float) -> None:
    for cell in cells if dimness else ():
        canvas.shape(_DIMMER, view.place(cell), view.radius, dimness, view.tilt)


def draw_scored(
    canvas: Canvas, view: Viewport, hexagons: Iterable[Hexagon], bonuses: Iterable[Bonus]
) -> None:
    places: dict[Colour, list[Vector2]] = defaultdict(list)
    for corner, colour in hexagons:
        places[colour].append(view.place_corner(corner))
    for colour, centres in places.items():
        canvas.repeat(
            pieces.Gem(colour, canvas.palette), centres, view.radius * GEM_SIZE, view.tilt
        )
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


def draw_open_cell(canvas: Canvas, view: Viewport, cell: Cell, colour: Colour) -> None:
    ink = theme.mix(canvas.palette.tint(colour), theme.WHITE, 0.15)
    ring = shapes.Ring(ink, 0.14, wash=0.14)
    canvas.shape(ring, view.place(cell), view.radius * 0.8)


def draw_solid_only(
    canvas: Canvas, view: Viewport, cell: Cell, colour: Colour, gaps: Collection[Gap] = ()
) -> None:
    """A small solid in a cell that nothing else fits. It stands aside for the diamonds there."""
    at = view.place(cell)
    taken = [view.place_corner(gap.hexagon.corner) - at for gap in gaps if gap.cell == cell]
    if not taken[2:]:
        canvas.solid(colour, at - sum(taken, Vector2()) * 0.36, view.radius * 0.29)


def draw_crosses(canvas: Canvas, view: Viewport, cells: Iterable[Cell], size: float = 0.32) -> None:
    canvas.repeat(pieces.Cross(), map(view.place, cells), view.radius * size)


def draw_gap_glow(canvas: Canvas, view: Viewport, gap: Gap) -> None:
    """It goes under the tiles."""
    glow = shapes.Glow(canvas.palette.tint(gap.hexagon.colour), 0.7)
    canvas.shape(glow, _middle_of(view, gap), view.radius * 0.8)


def draw_gap(canvas: Canvas, view: Viewport, gap: Gap, alpha: float = 1) -> None:
    """The missing diamond, wholly within its empty cell."""
    centre, (corner, colour) = view.place(gap.cell), gap.hexagon
    way = (view.place_corner(corner) - centre).rotate(-view.tilt)
    tip = round(shapes.corner(0).angle_to(way) / 60) % 6
    diamond = pieces.Diamond(colour, canvas.palette, tip, gap.earns_bonus)
    canvas.shape(diamond, centre, view.radius, alpha, view.tilt)


def draw_lost_gap(canvas: Canvas, view: Viewport, gap: Gap) -> None:
    """A diamond that the ghost would block: faint, and struck out."""
    draw_gap(canvas, view, gap, alpha=0.7)
    canvas.shape(pieces.Cross(theme.ICE), _middle_of(view, gap), view.radius * 0.3)


def _middle_of(view: Viewport, gap: Gap) -> Vector2:
    return view.place(gap.cell).lerp(view.place_corner(gap.hexagon.corner), 0.5)


def draw_fresh(canvas: Canvas, view: Viewport, cells: Iterable[Cell]) -> None:
    """A line along the seams round each tile, which hides none of its colours."""
    canvas.repeat(_FRESH, map(view.place, cells), view.radius * 1.04)
