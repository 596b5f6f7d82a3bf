"""Small labels beside cells, such as "Played" and "Better", placed where they hide least."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Colour, Face, Position
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .tabletop import Tabletop
from .viewport import CELL_WIDTH

_HEIGHT, _PITCH = 30, 33
_PADDING = 26
# The places round a cell that are tried. Below comes first, and wins a tie.
_DIRECTIONS = [Vector2(x, y) for x in (0, 0.5, -0.5, 0.8, -0.8) for y in (1, -1)]
_DIRECTIONS += [Vector2(x, y) for y in (0, 0.5, -0.5) for x in (1, -1)]
_KEEP_CLEAR = 400  # the cost of hiding a tag or a cell that matters, where a tile costs 1


class Tag(NamedTuple):
    """A small label for a cell, with a picture of a player's solid or of a tile if one is given."""

    text: str
    ink: Ink = theme.GOLD
    colour: Colour | None = None
    face: Face | None = None


def draw_tags(
    canvas: Canvas, table: Tabletop, position: Position, tags: Mapping[Cell, Sequence[Tag]]
) -> None:
    """Draw each cell's labels next to it.

    They avoid one another, the cells that have labels, and the cells that the mover can fill.
    """
    view, room = table.view, table.camera.area.union(table.caption).inflate(4, 8)
    cell_size = Vector2(CELL_WIDTH, 2) * view.radius

    def box(cell: Cell) -> FRect:
        return FRect((0, 0), cell_size).move_to(center=view.place(cell))

    important = {*tags, *(move.cell for move in position.legal_moves)}
    costs = [(box(cell).scale_by(0.8), _KEEP_CLEAR) for cell in important]
    costs += [(box(cell), 1) for cell in position.table]
    for cell, pile in tags.items():
        size = Vector2(max(_tag_width(canvas, tag) for tag in pile), len(pile) * _PITCH)
        reach = ((cell_size + size) / 2 + (3, 3)).elementwise()
        spots = (
            FRect((0, 0), size).move_to(center=view.place(cell) + reach * w) for w in _DIRECTIONS
        )
        place = min((spot.clamp(room) for spot in spots), key=partial(_cost, costs))
        costs.append((place, _KEEP_CLEAR))
        for row, tag in enumerate(pile):
            left = place.centerx - _tag_width(canvas, tag) / 2
            _draw_tag(canvas, tag, Vector2(left, place.top + (row + 0.5) * _PITCH))


def _cost(costs: Sequence[tuple[FRect, int]], place: FRect) -> int:
    """Return the area that a place would hide of some boxes, each weighted by its cost."""
    hidden = ((place.clip(box), cost) for box, cost in costs if place.colliderect(box))
    return round(sum(part.width * part.height * cost for part, cost in hidden))


def _draw_tag(canvas: Canvas, tag: Tag, midleft: Vector2) -> None:
    box = FRect(0, 0, _tag_width(canvas, tag), _HEIGHT).move_to(midleft=midleft)
    canvas.panel(box, tag.ink, theme.NIGHT, radius=_HEIGHT / 2, width=2)
    if tag.colour:
        canvas.solid(tag.colour, (box.left + 19, box.centery), 11.5)
    elif tag.face:
        canvas.tile(tag.face, (box.left + 19, box.centery), 13)
    at = Vector2(box.center) + (_picture_width(tag) / 2, 0)
    canvas.text(tag.text, at, theme.TAG, theme.NIGHT, "centre")


def _tag_width(canvas: Canvas, tag: Tag) -> float:
    return _picture_width(tag) + canvas.lettering.width(tag.text, theme.TAG) + _PADDING


def _picture_width(tag: Tag) -> float:
    return 23 if tag.colour or tag.face else 0
