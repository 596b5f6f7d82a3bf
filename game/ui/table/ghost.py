"""The ghost: the preview of a tile that has not been laid yet."""

from __future__ import annotations

from pygame import Vector2

from ...rules import Move
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import Viewport


def draw_ring(canvas: Canvas, centre: Vector2, radius: float, ink: Ink) -> None:
    """Draw the ring that goes round a ghost tile, or round a cell that is pointed out."""
    canvas.shape(shapes.ring(ink, 0.14), centre, radius * 1.08)


def draw_ghost(canvas: Canvas, view: Viewport, move: Move, ink: Ink = theme.WHITE) -> None:
    """Draw a move's tile on its cell, in a ring."""
    centre = view.place(move.cell)
    canvas.shape(shapes.chip(theme.NIGHT), centre, view.radius)
    canvas.tile(move.face, centre, view.radius * 0.86)
    draw_ring(canvas, centre, view.radius, ink)
