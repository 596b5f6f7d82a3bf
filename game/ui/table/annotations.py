"""Draws the analysis on the table: the moves that it compares, and the cells that it names."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Vector2

from ...analysis.explanation import Explanation
from ...analysis.reasons import Reason, ReasonKind
from ...rules import Cell, Move, Position, Turn
from ...text import tr
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .drawing import draw_at_stake, draw_promised
from .ghost import draw_ghost
from .tabletop import Tabletop
from .tags import Tag, draw_tags
from .viewport import Viewport

_OF_DEAD_CELLS = (
    ReasonKind.SPOILT,
    ReasonKind.ALLOWED_BLOCK,
    ReasonKind.BLOCKS,
    ReasonKind.SPOILS_BONUS,
)


def draw_reason(canvas: Canvas, view: Viewport, reason: Reason, position: Position) -> None:
    """Mark what a reason speaks of: a ring on each cell, and each hexagon at stake."""
    for cell in reason.cells:
        is_empty = cell not in position.table
        ring = shapes.ring(theme.ICE, 0.12, wash=0.3 * is_empty)
        canvas.shape(ring, view.place(cell), view.radius * 0.94)
        if reason.kind in _OF_DEAD_CELLS and is_empty:
            canvas.shape(pieces.cross(theme.ICE), view.place(cell), view.radius * 0.4)
    draw_at_stake(canvas, view, reason.hexagons)


def draw_number(canvas: Canvas, view: Viewport, cell: Cell, number: int, ink: Ink) -> None:
    """Draw a number in the middle of a tile, where it hides no side."""
    at, size = view.place(cell), 17 if view.radius > 40 else 15
    canvas.shape(shapes.dot(ink), at, size)
    style = theme.TAG._replace(size=size)
    canvas.text(str(number), at - Vector2(0, 1), style, theme.NIGHT, "centre")


def draw_choice(
    canvas: Canvas, table: Tabletop, turn: Turn, best: Move, explanation: Explanation | None
) -> None:
    """Draw a poor move, a better one and what was at stake, on the table before the move."""
    view, played = table.view, turn.move
    reason = explanation and (explanation.fault or explanation.merit)
    replies = explanation.replies(turn) if explanation else ()
    tags = {played.cell: [Tag(tr("Played"), theme.ALARM)]}
    if reason:
        draw_reason(canvas, view, reason, turn.before)
    for reply in (each for each in replies if each.move.cell != best.cell):
        draw_ghost(canvas, view, reply.move, canvas.palette.tint(reply.mover))
        tags[reply.move.cell] = [Tag(tr("Reply"), theme.TEXT, reply.mover)]
    draw_ghost(canvas, view, played, theme.ALARM)
    if best.cell == played.cell:
        tags[best.cell].append(Tag(tr("Better this way"), theme.MINT, face=best.face))
    else:
        draw_ghost(canvas, view, best, theme.MINT)
        tags[best.cell] = [Tag(tr("Better"), theme.MINT)]
    for move in (played, best):
        draw_promised(canvas, view, turn.before, move.cell)
    if reason:
        draw_at_stake(canvas, view, reason.hexagons)
        tags |= {cell: [_tag(reason)] for cell in reason.cells if cell not in tags}
    draw_tags(canvas, table, turn.before, tags)


def draw_best(canvas: Canvas, table: Tabletop, after: Position, played: Move, best: Move) -> None:
    """Show where the best move would have gone, on the table after the move that was played."""
    tags = {played.cell: [Tag(tr("Played"), theme.TEXT)]}
    if best.cell == played.cell:
        tags[best.cell].append(Tag(tr("Best"), theme.MINT, face=best.face))
    else:
        draw_ghost(canvas, table.view, best, theme.MINT)
        tags[best.cell] = [Tag(tr("Best"), theme.MINT)]
    canvas.shape(shapes.ring(theme.TEXT, 0.09), table.view.place(played.cell), table.view.radius)
    draw_tags(canvas, table, after, tags)


def number_tiles(canvas: Canvas, table: Tabletop, turns: Sequence[Turn]) -> None:
    """Draw the numbers 1, 2, 3 and so on upon the tiles of some turns, once they have landed."""
    for number, turn in enumerate(turns, 1):
        if turn.move.cell in table.shown.tiles:
            draw_number(canvas, table.view, turn.move.cell, number, canvas.palette.tint(turn.mover))


def _tag(reason: Reason) -> Tag:
    """Return the label for the cells that a reason speaks of."""
    if reason.kind is ReasonKind.SPENT_SOLID:
        return Tag(tr("The solid is needed here"), theme.ICE)
    if reason.kind is ReasonKind.LEFT_ROOM:
        return Tag(tr("Reply"), theme.ICE, reason.rival)
    words = tr("Threat") if reason.rival else tr("Chance to score")
    words = tr("Blocked") if reason.kind in _OF_DEAD_CELLS else words
    return Tag(words, theme.ICE, next((prize.colour for prize in reason.prizes), None))
