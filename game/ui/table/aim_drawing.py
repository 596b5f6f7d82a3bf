"""Draws what a player sees on the table while choosing a move."""

from __future__ import annotations

from ...rules import Move
from ..paint import pieces, theme
from ..paint.canvas import Canvas
from .drawing import draw_gap, draw_promised
from .ghost import draw_ghost, draw_ring
from .placer import Placer
from .tabletop import Tabletop


def draw_aim(canvas: Canvas, table: Tabletop, placer: Placer) -> None:
    """Draw any hint, the cell under the mouse, and the ghost or the tile that did not fit."""
    if not (aim := placer.aim):
        return
    view, move, refusal = table.view, placer.move, placer.refusal
    if aim.hint and not table.is_guided:  # there it would hide the plus that the guide speaks of
        draw_ghost(canvas, view, aim.hint, theme.MINT)
    elif aim.hinted_cell:
        draw_ring(canvas, view.place(aim.hinted_cell), view.radius, theme.MINT)
    if (hovered := placer.hovered) and hovered != aim.hinted_cell:
        draw_ring(canvas, view.place(hovered), view.radius * 0.8, theme.WHITE)
    if move:
        is_hinted = move == aim.hint if aim.hint else move.cell == aim.hinted_cell
        draw_ghost(canvas, view, move, theme.MINT if is_hinted else theme.WHITE)
        if table.is_guided:
            for gap in (gap for gap in table.shown.gaps if gap.cell == move.cell):
                draw_gap(canvas, view, gap)
        elif table.previews:
            draw_promised(canvas, view, aim.position, move.cell)
    elif refusal and refusal.face:
        draw_ghost(canvas, view, Move(refusal.cell, refusal.face), theme.ALARM)
        for side in refusal.clashes:
            seam = view.place(refusal.cell).lerp(view.place(refusal.cell.neighbours()[side]), 0.5)
            canvas.shape(pieces.cross(theme.WHITE), seam, view.radius * 0.32)
