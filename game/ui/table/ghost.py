"""A tile that is not laid yet, and the words that float by it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Colour, Face, Move, Position
from ...text import tr
from ..motion import clamp
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import Viewport

_TAG_HEIGHT = 30


class Tag(NamedTuple):
    text: str
    ink: Ink = theme.GOLD
    colour: Colour | None = None


def draw_ghost(
    canvas: Canvas,
    face: Face,
    centre: Vector2,
    radius: float,
    ink: Ink = theme.GOLD,
    angle: float = 0,
) -> None:
    canvas.shape(shapes.Glow(ink, 0.6), centre, radius)
    canvas.shape(shapes.Chip(theme.NIGHT), centre, radius)
    canvas.tile(face, centre, radius * 0.88, angle=angle)
    canvas.shape(shapes.Ring(ink, 0.075), centre, radius * 1.02)


def draw_promise(canvas: Canvas, view: Viewport, position: Position, move: Move) -> None:
    """Outline the hexagons that the move would complete."""
    for corner, colour in position.table.hexagons_awaiting(move.cell):
        if colour in position.colours:
            ring = shapes.Ring(theme.PALE_GOLD if colour is not Colour.WHITE else theme.GOLD, 0.08)
            canvas.shape(ring, view.place_corner(corner), view.radius * 0.84)


def score_tags(position: Position, move: Move, names: Names) -> list[Tag]:
    """What a legal move would score, and for whom."""
    made = Counter(hexagon.colour for hexagon in position.table.hexagons_awaiting(move.cell))
    gains = [(_hexagons_for(c, made[c], names), c) for c in position.colours if made[c]]
    gains += [(_bonus_for(c, names), c) for _, c in position.table.bonuses_made_by(move)]
    inks = {position.mover: theme.GOLD}
    return [Tag(words, inks.get(colour, theme.TEXT), colour) for words, colour in gains]


def _hexagons_for(colour: Colour, count: int, names: Names) -> str:
    if colour is names.you:
        return tr("+{count} for you", count=count)
    return tr("+{count} for {name}", count=count, name=names.name(colour))


def _bonus_for(colour: Colour, names: Names) -> str:
    return (
        tr("Bonus for you")
        if colour is names.you
        else tr("Bonus for {name}", name=names.name(colour))
    )


def hint_tag(position: Position, hint: Move) -> Tag:
    """A hint that passes over a hexagon says so, or it would look like an oversight."""

    def scores(move: Move) -> bool:
        return any(h.colour is position.mover for h in position.table.hexagons_awaiting(move.cell))

    waits = not scores(hint) and any(map(scores, position.legal_moves))
    return Tag(tr("Hint: better than scoring now") if waits else tr("Hint"), theme.MINT)


def is_clearer_below(cell: Cell, tiles: Container[Cell]) -> bool:
    """Whether a tag hides fewer of a cell's neighbours below it than above."""
    return sum(beside.r - cell.r for beside in cell.neighbours() if beside in tiles) < 0


def draw_tags(
    canvas: Canvas, tags: Sequence[Tag], centre: Vector2, radius: float, area: FRect, below: bool
) -> None:
    """A pile of tags above or below a tile, kept inside the area."""
    height = len(tags) * (_TAG_HEIGHT + 4)
    reach = radius + 8 + height
    if not area.top - 8 < centre.y + (reach if below else -reach) < area.bottom + 8:
        below = centre.y < area.centery
    top = centre.y + radius + 10 if below else centre.y - radius - 6 - height
    for row, tag in enumerate(tags):
        width = _width(canvas, tag)
        left = clamp(centre.x - width / 2, area.left, area.right - width)
        draw_tag(canvas, tag, Vector2(left, top + row * (_TAG_HEIGHT + 4) + _TAG_HEIGHT / 2))


def draw_tag(canvas: Canvas, tag: Tag, midleft: Vector2) -> None:
    box = FRect(0, 0, _width(canvas, tag), _TAG_HEIGHT).move_to(midleft=midleft)
    canvas.panel(box, tag.ink, theme.NIGHT, radius=15, width=1.6)
    if tag.colour:
        canvas.solid(tag.colour, (box.left + 19, box.centery), 11.5)
    canvas.text(tag.text, (box.right - 13, box.centery), theme.TAG, theme.NIGHT, "right")


def _width(canvas: Canvas, tag: Tag) -> float:
    return canvas.lettering.width(tag.text, theme.TAG) + (49 if tag.colour else 26)
