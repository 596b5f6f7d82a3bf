"""Draws one row in the list of saved games."""

from __future__ import annotations

from datetime import datetime

from pygame import FRect

from ....play import Game
from ....rules import ORIGIN, Position, Record, Variant
from ....text import tr, tr_n
from ....ui.dates import moment_of
from ....ui.layout import REST, columns, rows
from ....ui.names import QUICK_GAME, SHORT_NAME, VARIANT_NAMES, Names
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.table.drawing import draw_miniature


def draw_game_row(canvas: Canvas, line: FRect, game: Game, when: datetime) -> None:
    """Draw a saved game's table, its score, whose turn it is and when it was last played."""
    setup = game.tree.setup
    position = game.tree.end if game.is_finished else game.position
    frame, scores, words = columns(line.inflate(-16, -16), (110, 270, 236), gap=12)
    canvas.panel(frame, theme.NIGHT, None, radius=10)
    draw_miniature(canvas, frame.inflate(-12, -10), position, ORIGIN, *ORIGIN.neighbours())
    _draw_scores(canvas, scores, position, setup)
    tiles = tr_n("{count} tile", "{count} tiles", len(position.table))
    if setup.tiles or setup.variant is not Variant.ORIGINAL:
        kind = QUICK_GAME if setup.tiles else VARIANT_NAMES[setup.variant]
        tiles = tr("{tiles} · {variant}", tiles=tiles, variant=kind)
    state, size, time = rows(words, (36, 24, 26), gap=0)
    ink = theme.MINT if position.mover else theme.TEXT
    short_names = Names(game.tree.setup, longest=SHORT_NAME)
    canvas.text(_state(position, short_names), state.midleft, theme.LABEL, ink, width=state.width)
    box = canvas.text(tiles, size.midleft, theme.SMALL, theme.MUTED)
    if game.is_copy:
        canvas.text(tr("A copy"), box.move(12, 0).midright, theme.TAG, theme.PALE_GOLD)
    canvas.text(moment_of(when), time.midleft, theme.SMALL, theme.MUTED, width=time.width)


def _draw_scores(canvas: Canvas, box: FRect, position: Position, setup: Record) -> None:
    seats, names = len(position.scores), Names(setup)
    lines = rows(box.inflate(0, 31 * seats - box.height), seats, gap=0)
    for score, line in zip(position.scores, lines, strict=True):
        solid, name, count, star = columns(
            line, (24, REST, 58 if score.head_start else 28, 16), gap=6
        )
        ink = theme.GOLD if score.colour in position.winners else theme.TEXT
        canvas.solid(score.colour, solid.center, 12)
        if level := setup.seat(score.colour).level:
            name, place = columns(name, (REST, 68), gap=2)
            words = tr("level {level}", level=level)
            canvas.text(
                words, place.move(0, 1).midright, theme.SMALL, theme.MUTED, "right", place.w
            )
        canvas.text(names.title(score.colour), name.midleft, theme.LABEL, ink, width=name.width)
        hexagons = f"{score.hexagons}+{score.head_start}" if score.head_start else str(score.total)
        canvas.text(hexagons, count.midright, theme.LABEL, ink, "right", count.width)
        if score.bonus:
            canvas.shape(shapes.star(theme.GOLD), star.move(0, 1).center, 10)


def _state(position: Position, names: Names) -> str:
    """Return a few words on how a game stands: whose turn it is, or how it ended."""
    if position.mover:
        return names.turn(position.mover)
    if position.resigned and names.is_titled_you(position.resigned):
        return tr("You resigned")
    if position.resigned:
        return tr("{name} resigned", name=names.name(position.resigned))
    winner, *others = position.winners
    if others:
        return tr("A draw")
    return (
        tr("You won") if names.is_titled_you(winner) else tr("{name} won", name=names.name(winner))
    )
