"""What a player sees while they aim: the ghost, the chooser, a hint, and the tags by them."""

from __future__ import annotations

from ...rules import Move
from ...text import translated
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .aim import Aim
from .ghost import draw_ghost, draw_loupe
from .labels import fitted_label, hint_tag
from .placer import Placer
from .tabletop import Tabletop
from .tags import Tag, TagLayer

_LOUPE_BELOW = 17  # the radius at which a tile's sides get hard to tell apart
_WIDEST_LABEL = 260


def draw_aim_glow(canvas: Canvas, top: Tabletop, placer: Placer) -> None:
    """It goes under the tiles."""
    if placer.move:
        view = top.view
        canvas.shape(shapes.Glow(theme.GOLD, 0.9), placer.ghost.centre(view), view.radius * 1.25)


def draw_aim(canvas: Canvas, top: Tabletop, placer: Placer, names: Names) -> None:
    if not (aim := placer.aim):
        return
    view, move, refusal = top.view, placer.move, placer.refusal
    here = refusal.cell if refusal else aim.cell
    explained = [here, *([aim.hint.cell] if aim.hint else [])]
    if move and top.shows_gaps:
        beside = move.cell.neighbours()
        explained += [gap.cell for gap in aim.preview(move).gaps if gap.cell in beside]
    tags = TagLayer(view, top.camera.area, aim.position, explained)
    if aim.hinted_cell and not aim.hint:
        ring = shapes.Ring(theme.MINT, 0.16, wash=0.4)
        canvas.shape(ring, view.place(aim.hinted_cell), view.radius * 1.22)
    if aim.hint and not (move and move.cell == aim.hint.cell):
        draw_ghost(canvas, view, aim.hint, theme.MINT)
        tags.draw(canvas, [hint_tag(aim.position, aim.hint)], aim.hint.cell)
    if move:
        _draw_move(canvas, top, placer, aim)
        placer.chooser.draw(canvas, aim, names)
    elif refusal and refusal.face:
        placer.ghost.draw(canvas, view, Move(here, refusal.face), theme.ALARM, refusal.clashes)
    tags.draw(canvas, _tags(canvas, top, placer, aim, names), here)


def _draw_move(canvas: Canvas, top: Tabletop, placer: Placer, aim: Aim) -> None:
    """The ghost, with a small gem on each hexagon that it would complete."""
    view, position = top.view, aim.position
    ink = theme.MINT if aim.move == aim.hint else theme.GOLD
    placer.ghost.draw(canvas, view, aim.move, ink)
    for corner, colour in position.table.hexagons_awaiting(aim.cell):
        if top.gives_clues and colour in position.colours:
            gem = pieces.Gem(colour, canvas.palette)
            canvas.shape(gem, view.place_corner(corner), view.radius * 0.48)
    if view.radius < _LOUPE_BELOW:
        draw_loupe(canvas, view, top.camera.area, position.table, aim.move, ink)


def _tags(canvas: Canvas, top: Tabletop, placer: Placer, aim: Aim, names: Names) -> list[Tag]:
    tags = [hint_tag(aim.position, aim.move)] if aim.hint and placer.move == aim.hint else []
    if placer.move and not placer.shows_chooser and top.gives_clues:
        effects, mover = aim.preview(aim.move).effects, aim.position.mover
        tags += [fitted_label(canvas, each, mover, names, _WIDEST_LABEL) for each in effects]
    if words := placer.next_step():
        tags.append(Tag(words, theme.TEXT))
    if placer.refusal:
        words = translated(placer.refusal.words)
        tags.append(Tag(words[0].upper() + words[1:], theme.ALARM))
    return tags
