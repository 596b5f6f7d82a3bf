"""A game's best moments, each with a close-up of the table as it was then."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...analysis.moments import Moment, blocked
from ...rules import Turn
from ...text import tr
from ..layout import REST, columns, narrowed, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..table import drawing
from ..table.call_outs import call_out_for
from ..table.viewport import Viewport, bounds_of

MOST = 3
_WIDTH = 272


def draw_highlights(
    canvas: Canvas, strip: FRect, best: Sequence[tuple[Turn, Moment]], names: Names
) -> None:
    places = columns(narrowed(strip, _WIDTH * len(best)), len(best), gap=14) if best else []
    for (turn, moment), card in zip(best, places, strict=True):
        canvas.card(card, canvas.palette.tint(moment.colour))
        frame, words = columns(card.inflate(-18, -16), (card.height - 16, REST), gap=8)
        _draw_close_up(canvas, frame, turn)
        shout, who, when = rows(words, (32, 26, 22), gap=0)
        said = call_out_for(moment, names, turn.after)
        canvas.text(said.shout, shout.midleft, theme.HEADING, said.ink, width=shout.width)
        canvas.solid(moment.colour, Vector2(who.midleft) + (10, 0), 10)
        name = names.title(moment.colour)
        canvas.text(name, Vector2(who.midleft) + (26, 0), theme.TAG, width=who.width - 26)
        move = tr("Move {number}", number=len(turn.after.table))
        canvas.text(move, when.midleft, theme.SMALL, theme.MUTED, width=when.width)


def _draw_close_up(canvas: Canvas, frame: FRect, turn: Turn) -> None:
    """The tile, and the cells of whatever it made or spoilt."""
    table, cells = turn.after.table, {turn.move.cell}
    cells.update(*(hexagon.corner for hexagon in (*turn.hexagons, *blocked(turn))))
    cells.update(*((bonus.cell, *bonus.cell.neighbours()) for bonus in turn.bonuses))
    if len(cells) == 1:
        cells.update(cell for cell in turn.move.cell.neighbours() if cell in table)
    view = Viewport.fitting(bounds_of(cells), frame, 30, 1 / canvas.scale)
    drawing.draw_tiles(canvas, view, {cell: table[cell] for cell in cells if cell in table})
    drawing.draw_scored(canvas, view, turn.hexagons, turn.bonuses)
    drawing.draw_crosses(canvas, view, cells - table.keys(), size=0.6)
