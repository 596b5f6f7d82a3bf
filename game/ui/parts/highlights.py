"""The best thing that each player did, with a close-up of the table as it was then."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...analysis.moments import blocked
from ...analysis.praise import Praise
from ...rules import Turn
from ...text import translated
from ..layout import REST, columns, narrowed, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..table import drawing
from ..table.viewport import Viewport, bounds_of

_WIDTH = 340
_WORDS = theme.SMALL._replace(size=19)


def draw_highlights(canvas: Canvas, strip: FRect, best: Sequence[Praise], names: Names) -> None:
    places = columns(narrowed(strip, _WIDTH * len(best)), len(best), gap=14) if best else []
    for (_, words, turn), card in zip(best, places, strict=True):
        canvas.card(card, canvas.palette.tint(turn.mover))
        frame, text = columns(card.inflate(-18, -16), (card.height - 22, REST), gap=8)
        _draw_close_up(canvas, frame, turn)
        who, deed = rows(text, (28, REST), gap=0)
        canvas.solid(turn.mover, Vector2(who.midleft) + (10, 0), 10)
        at = Vector2(who.midleft) + (26, 0)
        canvas.text(names.title(turn.mover), at, theme.LABEL, theme.GOLD, width=who.width - 26)
        canvas.paragraph(translated(words), deed, _WORDS)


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
