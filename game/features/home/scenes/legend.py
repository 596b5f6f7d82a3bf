"""The marks on the table, each with its meaning."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from ....analysis.preview import Gap
from ....rules import FACES, ORIGIN, Colour, Hexagon
from ....text import Message, translated
from ....ui.layout import grid
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.table import drawing
from ....ui.table.viewport import Viewport

_RADIUS = 46
_RED = Colour.RED


def _open_cell(canvas: Canvas, view: Viewport) -> None:
    drawing.draw_open_cell(canvas, view, ORIGIN, _RED)


def _solid_only(canvas: Canvas, view: Viewport) -> None:
    _open_cell(canvas, view)
    drawing.draw_solid_only(canvas, view, ORIGIN, _RED)


def _dead_cell(canvas: Canvas, view: Viewport) -> None:
    drawing.draw_crosses(canvas, view._replace(radius=1.5 * view.radius), [ORIGIN])


def _fresh_tile(canvas: Canvas, view: Viewport) -> None:
    canvas.tile(FACES["RRWWBB"], view.origin, view.radius)
    drawing.draw_fresh(canvas, view, [ORIGIN])


def _gap(canvas: Canvas, view: Viewport, earns_bonus: bool = False) -> None:
    hexagon = Hexagon(ORIGIN.corner(5), _RED)
    centred = view.moved((view.origin - view.place_corner(hexagon.corner)) / 2)
    drawing.draw_gap(canvas, centred, Gap(ORIGIN, hexagon, earns_bonus))


def _hexagon(canvas: Canvas, view: Viewport) -> None:
    canvas.shape(pieces.Gem(_RED, canvas.palette), view.origin, view.radius)


def _bonus(canvas: Canvas, view: Viewport) -> None:
    canvas.solid(_RED, view.origin, view.radius)
    canvas.shape(shapes.STAR, view.origin, view.radius * 0.62)


_MARKS: tuple[tuple[Callable[[Canvas, Viewport], None], Message, Message], ...] = (
    (_open_cell, Message("An open cell"), Message("The player whose turn it is can place here.")),
    (_solid_only, Message("Only the solid"), Message("No other tile in hand fits this cell.")),
    (_dead_cell, Message("A dead cell"), Message("It spoils a hexagon or a bonus for good.")),
    (_fresh_tile, Message("A new tile"), Message("It was laid since the mover’s last turn.")),
    (
        _gap,
        Message("A missing diamond"),
        Message("This colour holds a tile that scores here."),
    ),
    (_hexagon, Message("A hexagon"), Message("Completed: a point for its colour.")),
    (
        partial(_gap, earns_bonus=True),
        Message("A diamond with a star"),
        Message("The same tile earns the bonus too."),
    ),
    (_bonus, Message("The bonus"), Message("This solid has all six neighbours.")),
)


def draw_legend(canvas: Canvas, area: FRect) -> None:
    cards = grid(area, 2, len(_MARKS) // 2, gap=18)
    for (draw, title, meaning), card in zip(_MARKS, cards, strict=True):
        canvas.card(card)
        draw(canvas, Viewport(Vector2(card.midleft) + (70, 0), _RADIUS))
        at, room = Vector2(card.midleft) + (140, 0), card.width - 156
        canvas.text(translated(title), at - (0, 18), theme.HEADING, theme.GOLD, width=room)
        canvas.text(translated(meaning), at + (0, 18), theme.BODY, theme.MUTED, width=room)
