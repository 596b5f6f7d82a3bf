"""Where things stand in the scenes of a study, and what all of them draw."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from ....analysis.judgement import Mark
from ....modes.study import Study
from ....text import tr
from ...layout import MARGIN, REST, columns, rows
from ...paint import theme
from ...paint.canvas import Canvas
from ...table.station import LYING
from ...table.view import TableView
from ...widgets.graph import Graph, Pin

PINS = {
    Mark.BLUNDER: Pin(theme.ALARM, 12.5),
    Mark.MISTAKE: Pin(theme.ORANGE, 10.5),
    Mark.INACCURACY: Pin(theme.PALE_GOLD, 8),
}
_BUTTON_HEIGHT, _GAP = 45, 4
_WIDER = 222
_STRIP_HEIGHT, _ARROW_WIDTH = 104, 58


class Desk(NamedTuple):
    note: FRect
    buttons: list[FRect]
    """Two to a row, in reading order."""
    table: FRect
    view_buttons: FRect
    earlier: FRect
    strip: FRect
    later: FRect

    @classmethod
    def within(cls, area: FRect, seats: int, button_rows: int) -> Desk:
        inside = area.inflate(-2 * MARGIN, -MARGIN).move(0, MARGIN / 2 - 6)
        side, right = columns(inside, (LYING[0], REST), MARGIN)
        heights = (seats * LYING[1], REST, button_rows * (_BUTTON_HEIGHT + _GAP) - _GAP)
        _, note, buttons = rows(side, heights, gap=10)
        above, foot = rows(right, (REST, _STRIP_HEIGHT), gap=12)
        table, edge = columns(above, (REST, _ARROW_WIDTH), gap=4)
        earlier, strip, later = columns(foot, (_ARROW_WIDTH, REST, _ARROW_WIDTH), gap=8)
        lines = rows(buttons.inflate(12, 0), button_rows, _GAP)
        return cls(
            note,
            [place for line in lines for place in columns(line, (REST, _WIDER), gap=0)],
            table,
            rows(edge, (REST, 134))[1],
            earlier.inflate(0, -52),
            strip,
            later.inflate(0, -52),
        )

    def row(self, number: int) -> FRect:
        """For one wide button."""
        return self.buttons[2 * number].union(self.buttons[2 * number + 1])


def graph_of(
    study: Study, place: FRect, ply: int, on_change: Callable[[int], object] = int
) -> Graph:
    review = study.review
    judged = map(review.judgements.get, range(len(review.turns)))
    chances = [each.chances if each else None for each in judged]
    pins = {move: (PINS[mark], review.turns[move].mover) for move, mark in study.marks.items()}
    stars = [move for move, each in review.judgements.items() if each.is_fine and review.is_judged]
    return Graph("graph", place, study.position.colours, chances, pins, stars, ply, on_change)


def draw_chances(canvas: Canvas, table: TableView, chances: Sequence[float] | None) -> None:
    """Each in its player's station."""
    for colour, chance in zip(table.shown.position.colours, chances or (), strict=False):
        place, words = table.panels.spots(colour).aside, tr("{chance:.0%} to win", chance=chance)
        canvas.text(words, place.midright, theme.TAG, theme.MUTED, "right", place.width)
