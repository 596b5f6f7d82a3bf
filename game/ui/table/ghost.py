"""A tile that is not laid yet, and what its tags say."""

from __future__ import annotations

from collections import Counter

from pygame import Vector2

from ...rules import Colour, Face, Move, Position
from ...text import tr
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .aim import Aim
from .drawing import draw_socket
from .tags import Tag
from .viewport import Viewport


def draw_ghost(
    canvas: Canvas,
    face: Face,
    centre: Vector2,
    radius: float,
    ink: Ink = theme.GOLD,
    angle: float = 0,
) -> None:
    canvas.shape(shapes.Chip(theme.NIGHT), centre, radius)
    canvas.tile(face, centre, radius * 0.9, angle=angle)
    canvas.shape(shapes.Ring(ink, 0.14), centre, radius * 1.08)


def draw_promise(canvas: Canvas, view: Viewport, position: Position, move: Move) -> None:
    """A small gem on each hexagon that the move would complete."""
    for corner, colour in position.table.hexagons_awaiting(move.cell):
        if colour in position.colours:
            gem = pieces.Gem(colour, canvas.palette)
            canvas.shape(gem, view.place_corner(corner), view.radius * 0.48)


def draw_warnings(canvas: Canvas, view: Viewport, aim: Aim) -> None:
    """For the coach: what a legal move would set up for a rival."""
    for reason in aim.set_up:
        for cell in reason.cells:
            canvas.shape(
                shapes.Ring(theme.ALARM, 0.12, wash=0.3), view.place(cell), view.radius * 0.8
            )
            for hexagon in (each for each in reason.hexagons if cell in each.corner):
                draw_socket(canvas, view, hexagon, cell)


def warning_tags(aim: Aim, names: Names) -> list[Tag]:
    rivals = (reason.rival for reason in aim.set_up if reason.rival)
    return [Tag(tr("Sets up {name}", name=names.name(each)), theme.ALARM, each) for each in rivals]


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


def faces_tag(aim: Aim) -> Tag:
    """How many faces fit the cell, and which of them the ghost shows."""
    faces = aim.faces
    words = tr("Way {number} of {total}", number=faces.index(aim.face) + 1, total=len(faces))
    return Tag(words, theme.NIGHT, pips=tuple(face == aim.face for face in faces))
