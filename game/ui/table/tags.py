"""The words that float by a cell, where they hide the least."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Colour, Face, Position
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import CELL_WIDTH, Viewport

TAG_HEIGHT = 30
_GAP = 3
_PADDING, _LEAST_PADDING = 26, 10
# Below is tried first, and wins a tie.
_WAYS = [Vector2(0, 1).rotate(angle) for angle in (0, 180, 90, 270, 45, 135, 225, 315)]
_EXPLAINED, _BESIDE, _OPEN, _OTHER = 400, 8, 5, 1.5  # what it costs to hide a part of each


class Tag(NamedTuple):
    text: str
    ink: Ink = theme.GOLD
    colour: Colour | None = None
    face: Face | None = None
    """As it looks on the screen."""
    is_dark: bool = False
    """Whether the ink is for its words and its rim, and not for its ground."""


class TagLayer:
    """Lays out the tags of one frame. None covers another, or a cell that is `explained`."""

    def __init__(
        self, view: Viewport, area: FRect, position: Position, explained: Sequence[Cell]
    ) -> None:
        self._view, self._area, self._position = view, area, position
        self._precious = [self._box(view.place(cell)) for cell in explained]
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
        pile = self._place(Vector2(max(widths), len(tags) * (TAG_HEIGHT + _GAP) - _GAP), cell)
        self._precious.append(pile)
        for row, (tag, width) in enumerate(zip(tags, widths, strict=True)):
            middle = pile.top + row * (TAG_HEIGHT + _GAP) + TAG_HEIGHT / 2
            draw_tag(canvas, tag, Vector2(pile.centerx - width / 2, middle))

    def _place(self, size: Vector2, cell: Cell) -> FRect:
        centre, beside, table = self._view.place(cell), cell.neighbours(), self._position.table
        marked = dict.fromkeys((*table, *(move.cell for move in self._position.legal_moves)))
        boxes = [*self._precious, *(self._box(self._view.place(each)) for each in marked)]
        weights = [_EXPLAINED * 1.0] * len(self._precious)
        weights += [
            _OPEN if at not in table else _BESIDE if at in beside else _OTHER for at in marked
        ]

        def cost(pile: FRect) -> float:
            hidden = ((pile.clip(boxes[n]), weights[n]) for n in pile.collidelistall(boxes))
            away = centre.distance_to(pile.move_to(size=(0, 0), center=centre).clamp(pile).center)
            return round(sum(part.w * part.h * weight for part, weight in hidden) + 220 * away)

        return min(self._spots(size, centre), key=cost)

    def _spots(self, size: Vector2, centre: Vector2) -> Iterator[FRect]:
        room = self._area.inflate(4, 8)
        for reach in (1, 2.05):
            half = Vector2(self._box(centre).size) * reach / 2 + size / 2 + (5, 5)
            for way in _WAYS:
                at = centre + (round(way.x) * half.x, round(way.y) * half.y)
                yield FRect((0, 0), size).move_to(center=at).clamp(room)

    def _box(self, centre: Vector2) -> FRect:
        radius = self._view.radius
        return FRect(0, 0, CELL_WIDTH * radius, 2 * radius).move_to(center=centre)


def draw_tag(
    canvas: Canvas, tag: Tag, midleft: Vector2, room: float = inf, height: float = TAG_HEIGHT
) -> None:
    """Its words shrink, if they must, to fit the room and the height."""
    box = FRect(0, 0, min(tag_width(canvas, tag), room), height).move_to(midleft=midleft)
    ground, ink = (theme.NIGHT, tag.ink) if tag.is_dark else (tag.ink, theme.NIGHT)
    canvas.panel(box, ground, ink, radius=height / 2, width=2)
    if tag.colour:
        canvas.solid(tag.colour, (box.left + 19, box.centery), 11.5)
    elif tag.face:
        canvas.tile(tag.face, (box.left + 19, box.centery), 13)
    at, room = Vector2(box.center) + (_badge(tag) / 2, 0), box.width - _badge(tag) - _LEAST_PADDING
    style = theme.TAG if height >= 21 else theme.TAG._replace(size=14)
    canvas.text(tag.text, at, style, theme.TEXT if tag.is_dark else ink, "centre", room)


def tag_width(canvas: Canvas, tag: Tag) -> float:
    return _badge(tag) + canvas.lettering.width(tag.text, theme.TAG) + _PADDING


def fits(canvas: Canvas, tag: Tag, room: float) -> bool:
    """Whether its words need to shrink no more than a little."""
    words = canvas.lettering.width(tag.text, theme.TAG._replace(size=15))
    return _badge(tag) + words + _LEAST_PADDING <= room


def _badge(tag: Tag) -> float:
    return 23 if tag.colour or tag.face else 0
