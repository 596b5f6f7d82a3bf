"""What a player sees on the table while they aim: the ghost, a hint, and a refusal."""

from __future__ import annotations

from ...rules import Move
from ..paint import theme
from ..paint.canvas import Canvas
from .drawing import draw_gap, draw_promised
from .ghost import draw_ghost, draw_ring
from .placer import Placer
from .tabletop import Tabletop


def draw_aim(canvas: Canvas, top: Tabletop, placer: Placer) -> None:
    if not (aim := placer.aim):
        return
    view, move, refusal = top.view, placer.move, placer.refusal
    if aim.hint and not top.is_guided:  # there it would hide the plus that the guide speaks of
        draw_ghost(canvas, view, aim.hint, theme.MINT)
    elif aim.hinted_cell:
        draw_ring(canvas, view.place(aim.hinted_cell), view.radius, theme.MINT)
    if (hovered := placer.hovered) and hovered != aim.hinted_cell:
        draw_ring(canvas, view.place(hovered), view.radius * 0.8, theme.WHITE)
    if move:
        is_hinted = move == aim.hint if aim.hint else move.cell == aim.hinted_cell
        placer.ghost.draw(canvas, view, move, theme.MINT if is_hinted else theme.WHITE)
        if top.is_guided:
            for gap in (gap for gap in top.shown.gaps if gap.cell == move.cell):
                draw_gap(canvas, view, gap)
        elif top.previews:
            draw_promised(canvas, view, aim.position, move.cell)
    elif refusal and refusal.face:
        tried = Move(refusal.cell, refusal.face)
        placer.ghost.draw(canvas, view, tried, theme.ALARM, refusal.clashes)
