"""The words that float by a cell, where they hide the least."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Colour, Face, Position
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import CELL_WIDTH, Viewport

_HEIGHT, _GAP = 30, 3
_PIP = 13
# Below is tried first, and wins a tie.
_WAYS = [Vector2(0, 1).rotate(angle) for angle in (0, 180, 90, 270, 45, 135, 225, 315)]
_EXPLAINED, _BESIDE, _OTHER = 400, 8, 1.5  # what it costs to hide a part of each


class Tag(NamedTuple):
    text: str
    ink: Ink = theme.GOLD
    colour: Colour | None = None
    pips: tuple[bool, ...] = ()
    """A row of them, with those that are lit."""
    face: Face | None = None


class TagLayer:
    """Lays out the tags of one frame. None covers another, or a cell that is `explained`."""

    def __init__(
        self, view: Viewport, area: FRect, position: Position, explained: Sequence[Cell]
    ) -> None:
        self._view, self._area, self._position = view, area, position
        self._precious = [self._box(view.place(cell)) for cell in explained]
        self._precious.append(area.move(0, -10).move_to(height=28))  # the line under the banner
        self._precious += [
            self._box(view.place_corner(hexagon.corner))
            for cell in explained
            for hexagon in position.table.hexagons_awaiting(cell)
            if hexagon.colour in position.colours
        ]

    def draw(self, canvas: Canvas, tags: Sequence[Tag], cell: Cell) -> None:
        if not tags:
            return
        widths = [tag_width(canvas, tag) for tag in tags]
        pile = self._place(Vector2(max(widths), len(tags) * (_HEIGHT + _GAP) - _GAP), cell)
        self._precious.append(pile)
        for row, (tag, width) in enumerate(zip(tags, widths, strict=True)):
            middle = pile.top + row * (_HEIGHT + _GAP) + _HEIGHT / 2
            draw_tag(canvas, tag, Vector2(pile.centerx - width / 2, middle))

    def _place(self, size: Vector2, cell: Cell) -> FRect:
        centre, beside, table = self._view.place(cell), cell.neighbours(), self._position.table
        marked = dict.fromkeys((*table, *(move.cell for move in self._position.legal_moves)))
        boxes = [*self._precious, *(self._box(self._view.place(each)) for each in marked)]
        weights = [_EXPLAINED * 1.0] * len(self._precious)
        weights += [_BESIDE if each in beside and each in table else _OTHER for each in marked]

        def cost(pile: FRect) -> float:
            hidden = ((pile.clip(boxes[n]), weights[n]) for n in pile.collidelistall(boxes))
            away = centre.distance_to(pile.move_to(size=(0, 0), center=centre).clamp(pile).center)
            return round(sum(part.w * part.h * weight for part, weight in hidden) + 150 * away)

        return min(self._spots(size, centre), key=cost)

    def _spots(self, size: Vector2, centre: Vector2) -> Iterator[FRect]:
        room = self._area.inflate(24, 8)
        for reach in (1, 2.05):
            half = Vector2(self._box(centre).size) * reach / 2 + size / 2 + (5, 5)
            for way in _WAYS:
                at = centre + (round(way.x) * half.x, round(way.y) * half.y)
                yield FRect((0, 0), size).move_to(center=at).clamp(room)

    def _box(self, centre: Vector2) -> FRect:
        radius = self._view.radius
        return FRect(0, 0, CELL_WIDTH * radius, 2 * radius).move_to(center=centre)


def draw_tag(canvas: Canvas, tag: Tag, midleft: Vector2) -> None:
    box = FRect(0, 0, tag_width(canvas, tag), _HEIGHT).move_to(midleft=midleft)
    is_dark = tag.ink == theme.NIGHT
    canvas.panel(box, tag.ink, theme.MUTED if is_dark else theme.NIGHT, radius=15, width=2)
    if tag.colour:
        canvas.solid(tag.colour, (box.left + 19, box.centery), 11.5)
    elif tag.face:
        canvas.tile(tag.face, (box.left + 19, box.centery), 13)
    for n, is_lit in enumerate(tag.pips):
        pip = shapes.Chip(theme.GOLD if is_lit else theme.FAINT)
        canvas.shape(pip, (box.left + 17 + n * _PIP, box.centery), 7.5 if is_lit else 4.5)
    ink = theme.TEXT if is_dark else theme.NIGHT
    canvas.text(tag.text, (box.right - 13, box.centery), theme.TAG, ink, "right")


def tag_width(canvas: Canvas, tag: Tag) -> float:
    before = 23 if tag.colour or tag.face else _PIP * len(tag.pips) + 3 * bool(tag.pips)
    return before + canvas.lettering.width(tag.text, theme.TAG) + 26
