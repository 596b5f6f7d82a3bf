"""Whose turn it is, in that player's colour, for those across the room."""

from __future__ import annotations

from pygame import FRect

from ...rules import SOLIDS, Colour
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.drawing import STAR
from ..table.station import type_on

HEIGHT = 54
_EDGE = 7


def draw_border(canvas: Canvas, mover: Colour) -> None:
    """Round the whole window."""
    area, ink = canvas.area, canvas.palette.ink(mover)
    for y in (0, area.bottom - _EDGE):
        canvas.fill(FRect(0, y, area.width, _EDGE), ink)
    for x in (0, area.right - _EDGE):
        canvas.fill(FRect(x, 0, _EDGE, area.height), ink)


def draw_banner(
    canvas: Canvas, line: FRect, mover: Colour | None, words: str, spin: float, bounce: float
) -> None:
    width = min(max(canvas.lettering.width(words, theme.BANNER) + 124, 300), line.width)
    plate = FRect(0, 0, width + 36 * bounce, HEIGHT).move_to(midtop=line.midtop)
    canvas.plate(plate, canvas.palette.ink(mover) if mover else theme.RAISED)
    at = (plate.centerx + 20, plate.centery - 2)
    text = canvas.text(words, at, *type_on(mover, theme.BANNER), "centre", width - 110)
    badge = (text.left - 27, at[1])
    if mover:
        canvas.shape(shapes.Chip(theme.NIGHT), badge, 19, angle=spin)
        canvas.tile(SOLIDS[mover], badge, 16, angle=spin)
    else:
        canvas.shape(STAR, badge, 19)
