"""Draws the tip above the table that explains a mark, beside a picture of that mark."""

from __future__ import annotations

from pygame import FRect, Vector2

from ...analysis.marks import Mark, Tip
from ...rules import FACES, ORIGIN, Colour, Move
from ...text import translated
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from . import drawing
from .ghost import draw_ghost
from .viewport import Viewport

_FACE = FACES["RRWWBB"]


def draw_tip(canvas: Canvas, line: FRect, tip: Tip) -> None:
    """Draw a tip's card in the middle of a box, whose height sets the size of the words."""
    words, style = translated(tip.words), theme.LABEL._replace(size=round(line.height * 0.46))
    picture = line.height * bool(tip.mark)
    width = min(canvas.lettering.width(words, style) + picture + 44, line.width)
    box = line.inflate(width - line.width, 0)
    canvas.card(box, theme.GOLD)
    if tip.mark:
        at = Vector2(box.left + 12 + picture / 2, box.centery)
        draw_mark(canvas, tip.mark, at, line.height * 0.38, tip.colour)
    at = Vector2(box.centerx + picture / 2, box.centery - 1)
    canvas.text(words, at, style, theme.TEXT, "centre", box.width - picture - 40)


def draw_mark(
    canvas: Canvas, mark: Mark, at: Vector2, radius: float, colour: Colour = Colour.RED
) -> None:
    """Draw a sample of one of the table's marks, for a tip or a legend."""
    view = Viewport(at, radius)
    match mark:
        case Mark.HINT | Mark.GHOST:
            ring = theme.MINT if mark is Mark.HINT else theme.WHITE
            draw_ghost(canvas, view, Move(ORIGIN, _FACE), ring)
        case Mark.PLUS | Mark.STRUCK:
            diamond = pieces.diamond(colour, canvas.palette, 0, mark is Mark.STRUCK)
            canvas.shape(diamond, at, radius * 1.4)
        case Mark.CROSS:
            canvas.shape(pieces.cross(), at, radius * 0.6)
        case Mark.BONUS:
            canvas.shape(shapes.STAR, at, radius)
        case Mark.HEXAGON:
            canvas.solid(colour, at, radius)
            drawing.draw_hexagon(canvas, colour, at, radius)
        case Mark.OPEN_CELL:
            drawing.draw_open_cell(canvas, Viewport(at, radius * 1.2), ORIGIN, colour)
        case Mark.FRESH:
            canvas.tile(_FACE, at, radius)
            drawing.draw_fresh(canvas, view, [ORIGIN])
        case Mark.SOLID:
            canvas.solid(colour, at, radius)
        case Mark.HAND:
            drawing.draw_stack(canvas, _FACE, at - (0, radius * 0.2), radius * 0.8, 3)
        case Mark.CROWN:
            canvas.shape(shapes.icon("crown"), at, radius * 0.9)
