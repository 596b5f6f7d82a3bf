"""The marks on the table, each with its meaning."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from ....analysis.preview import Gap
from ....rules import FACES, ORIGIN, Colour, Hexagon, Move
from ....text import Message, translated
from ....ui.layout import REST, columns, grid, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.table import drawing
from ....ui.table.ghost import draw_ghost
from ....ui.table.viewport import Viewport

_RADIUS = 46
_RED = Colour.RED


def _open_cell(canvas: Canvas, view: Viewport) -> None:
    drawing.draw_open_cell(canvas, view, ORIGIN, _RED)


def _ghost(canvas: Canvas, view: Viewport, ink: theme.Ink = theme.WHITE) -> None:
    draw_ghost(canvas, view, Move(ORIGIN, FACES["RRWWBB"]), ink)


def _dead_cell(canvas: Canvas, view: Viewport) -> None:
    drawing.draw_crosses(canvas, view._replace(radius=1.5 * view.radius), [ORIGIN])


def _fresh_tile(canvas: Canvas, view: Viewport) -> None:
    canvas.tile(FACES["RRWWBB"], view.origin, view.radius)
    drawing.draw_fresh(canvas, view, [ORIGIN])


def _gap(canvas: Canvas, view: Viewport, is_struck: bool = False) -> None:
    hexagon = Hexagon(ORIGIN.corner(5), _RED)
    centred = view.moved((view.origin - view.place_corner(hexagon.corner)) / 2)
    drawing.draw_gap(canvas, centred, Gap(ORIGIN, hexagon), is_struck)


def _hexagon(canvas: Canvas, view: Viewport) -> None:
    canvas.solid(_RED, view.origin, view.radius)
    drawing.draw_hexagon(canvas, _RED, view.origin, view.radius)


def _bonus(canvas: Canvas, view: Viewport) -> None:
    canvas.solid(_RED, view.origin, view.radius)
    canvas.shape(shapes.STAR, view.origin, view.radius * drawing.STAR_SIZE)


_MARKS: tuple[tuple[Callable[[Canvas, Viewport], None], Message, Message], ...] = (
    (_open_cell, Message("An open cell"), Message("The player whose turn it is can place here.")),
    (_ghost, Message("The ghost"), Message("This is the tile that you are about to lay.")),
    (_fresh_tile, Message("A new tile"), Message("It was laid since the mover’s last turn.")),
    (_gap, Message("A missing diamond"), Message("This colour holds a tile that scores here.")),
    (
        partial(_gap, is_struck=True),
        Message("A blocked diamond"),
        Message("The ghost would take this chance away."),
    ),
    (_dead_cell, Message("A dead cell"), Message("It spoils a hexagon or a bonus for good.")),
    (_hexagon, Message("A hexagon"), Message("Completed: a point for its colour.")),
    (_bonus, Message("The bonus"), Message("This solid has all six neighbours.")),
    (
        partial(_ghost, ink=theme.MINT),
        Message("Hint"),
        Message("A green ring shows a good move."),
    ),
)


def draw_legend(canvas: Canvas, area: FRect) -> None:
    for (draw, title, meaning), card in zip(_MARKS, grid(area, 3, 3, gap=18), strict=True):
        canvas.card(card)
        mark, words = columns(card.inflate(-20, -36), (104, REST))
        heading, text = rows(words, (40, REST), gap=2)
        draw(canvas, Viewport(Vector2(mark.center), _RADIUS))
        canvas.text(translated(title), heading.midleft, theme.HEADING, theme.GOLD, width=heading.w)
        canvas.paragraph(translated(meaning), text, ink=theme.MUTED)
