"""The page of the rules that explains each mark on the table."""

from __future__ import annotations

from pygame import FRect, Vector2

from ....analysis.marks import Mark
from ....text import translated
from ....ui.layout import REST, columns, grid
from ....ui.paint.canvas import Canvas
from ....ui.table.tips import draw_mark

_ROWS = (
    (Mark.OPEN_CELL, Mark.GHOST, Mark.HINT),
    (Mark.PLUS, Mark.HEXAGON, Mark.BONUS),
    (Mark.STRUCK, Mark.CROSS, Mark.FRESH),
    (Mark.HAND, Mark.SOLID, Mark.CROWN),
)


def draw_legend(canvas: Canvas, area: FRect) -> None:
    marks = (mark for row in _ROWS for mark in row)
    for mark, card in zip(marks, grid(area, 3, len(_ROWS), gap=18), strict=True):
        canvas.card(card)
        picture, words = columns(card.inflate(-20, -36), (100, REST))
        draw_mark(canvas, mark, Vector2(picture.center), 38)
        canvas.paragraph(translated(mark.value), words)
