"""Whose turn it is, in that player's colour, for those across the room."""

from __future__ import annotations

from pygame import FRect

from ...rules import Colour
from ..layout import REST, rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas, as_part
from ..table.station import type_on

HEIGHT = 54
_EDGE = 7


def below(middle: FRect) -> FRect:
    """What the banner leaves for the table."""
    return rows(middle, (HEIGHT, REST), gap=6)[1].move(0, 4)


def draw_details(canvas: Canvas, middle: FRect, *lines: str) -> None:
    for row, line in enumerate(filter(None, lines)):
        at = (middle.centerx, middle.top + HEIGHT + 14 + row * theme.REMARK.leading)
        canvas.text(line, at, theme.REMARK, align="centre", width=middle.width)


def _draw_border(canvas: Canvas, mover: Colour) -> None:
    """Draw a line in the mover's colour round the whole window."""
    area, ink = canvas.area, canvas.palette.ink(mover)
    for y in (0, area.bottom - _EDGE):
        canvas.fill(FRect(0, y, area.width, _EDGE), ink)
    for x in (0, area.right - _EDGE):
        canvas.fill(FRect(x, 0, _EDGE, area.height), ink)


@as_part
def draw_banner(
    canvas: Canvas, line: FRect, mover: Colour | None, words: str, bounce: float
) -> None:
    width = min(max(canvas.lettering.width(words, theme.BANNER) + 124, 300), line.width)
    plate = FRect(0, 0, width, HEIGHT).move_to(midtop=line.move(0, 12 * bounce).midtop)
    canvas.plate(plate, canvas.palette.ink(mover) if mover else theme.RAISED)
    at = (plate.centerx + 20, plate.centery - 2)
    text = canvas.text(words, at, *type_on(mover, theme.BANNER), "centre", width - 110)
    badge = (text.left - 27, at[1])
    if mover:
        canvas.shape(shapes.Chip(theme.NIGHT), badge, 19)
        canvas.shape(shapes.Chip(theme.CREAM), badge, 16.5)
        canvas.solid(mover, badge, 14)
        _draw_border(canvas, mover)
    else:
        canvas.shape(shapes.STAR, badge, 19)
