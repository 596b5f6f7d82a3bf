"""The base of a review's scenes: their one layout, and what all of them draw."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from pygame import FRect

from ....analysis.judgement import Mark
from ....analysis.review import Review
from ....text import tr
from ....ui.audio import Sound
from ....ui.input.bindings import ENDS, STEER, TURN
from ....ui.input.intents import Action, Held, Intent, step_of
from ....ui.input.labels import Prompt
from ....ui.layout import FINGER, MARGIN, REST, columns, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import outlook_words
from ....ui.scenes.at_table import TableScene
from ....ui.table.station import LYING
from ....ui.table.view import TableView
from ....ui.widgets.graph import Graph, Pin
from ..study import Study

PINS = {
    Mark.BLUNDER: Pin(theme.ALARM, 12.5),
    Mark.MISTAKE: Pin(theme.ORANGE, 10.5),
    Mark.INACCURACY: Pin(theme.PALE_GOLD, 8),
}
COSTLY = Pin(theme.ICE, 8)
"""For one of a loser's costliest moves that has no mark."""
_ALL_THE_WAY = 99  # tiles
_WIDER = 222
_STRIP_HEIGHT, _ARROW_WIDTH = 156, 58


class StudyLayout(NamedTuple):
    note: FRect
    buttons: list[FRect]
    """Two to a row, in reading order."""
    table: FRect
    view_buttons: FRect
    earlier: FRect
    strip: FRect
    later: FRect

    @classmethod
    def within(cls, area: FRect, seats: int, button_rows: int) -> StudyLayout:
        inside = area.inflate(-2 * MARGIN, -MARGIN).move(0, MARGIN / 2 - 6)
        side, right = columns(inside, (LYING[0], REST), MARGIN)
        heights = (seats * LYING[1], REST, button_rows * FINGER)
        _, note, buttons = rows(side, heights, gap=10)
        above, foot = rows(right, (REST, _STRIP_HEIGHT), gap=6)
        table, edge = columns(above, (REST, _ARROW_WIDTH), gap=4)
        earlier, strip, later = columns(foot, (_ARROW_WIDTH, REST, _ARROW_WIDTH), gap=8)
        lines = rows(buttons.inflate(12, 0), button_rows, gap=0)
        return cls(
            note,
            [place for line in lines for place in columns(line, (REST, _WIDER), gap=0)],
            table,
            rows(edge, (REST, 3 * FINGER))[1],
            earlier.inflate(0, FINGER - _STRIP_HEIGHT),
            strip,
            later.inflate(0, FINGER - _STRIP_HEIGHT),
        )

    def row(self, number: int) -> FRect:
        """A whole row of the buttons' places, for one wide button."""
        return self.buttons[2 * number].union(self.buttons[2 * number + 1])


class StudyScene(TableScene):
    button_rows: ClassVar[int]
    places: StudyLayout
    has_news = False
    """Whether the judge has just found something, which must be drawn."""

    @property
    def moving(self) -> bool:
        return super().moving or self.has_news

    def leave(self) -> None:
        self.context.judge.stop()
        self.table.placer.end()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.has_news = self.context.judge.collect()

    def table_area(self) -> FRect:
        return self.places.table

    def layout(self, area: FRect, pixel: float) -> None:
        self.places = StudyLayout.within(area, len(self.table.panels.stations), self.button_rows)
        super().layout(area, pixel)

    def stepping_prompts(self, way_back: str) -> list[Prompt]:
        choose, step = Prompt(Action.CONFIRM, tr("Choose")), Prompt(TURN, tr("Step"))
        move, back = Prompt(STEER, tr("Move")), self.back_prompt(way_back)
        return [
            choose,
            step,
            Prompt(ENDS, tr("First, last")),
            move,
            back,
            *self.table.view_prompts(),
        ]

    def step_or_choose(self, intent: Intent, step_by: Callable[[int], bool]) -> None:
        """The shoulders step through the moves. Other intents work the buttons or the view.

        `step_by` says whether there was anywhere to go.
        """
        if step := _tiles_meant(intent):
            if step_by(step):
                self.feedback.play(Sound.FOCUS)
        elif not self.form.handle(intent) and not self.table.look(intent) and intent is Action.BACK:
            self.press(self.back, Sound.BACK)


def pin_of(review: Review, move: int) -> Pin:
    mark = review.judgements[move].mark
    return PINS[mark] if mark else COSTLY


def graph_of(
    study: Study, place: FRect, ply: int, on_change: Callable[[int], object] = int
) -> Graph:
    review = study.review
    judged = map(review.judgements.get, range(len(review.turns)))
    leads = [each.leads if each else None for each in judged]
    pins = {move: (pin_of(review, move), review.turns[move].mover) for move in study.to_learn_from}
    stars = [move for move, each in review.judgements.items() if each.is_fine and review.is_judged]
    colours = study.position.colours
    upward = next(iter(study.game.humans), colours[0])
    downward = None if colours[2:] else study.position.turn_order_after(upward)[0]
    return Graph("graph", place, colours, downward, leads, pins, stars, ply, on_change)


def draw_chances(
    canvas: Canvas, table: TableView, chances: Sequence[float], is_exact: bool
) -> None:
    """Write each player's chance to win in their station."""
    if table.shown.position.is_over and not is_exact:  # a shared win is no chance
        return
    for colour, chance in zip(table.shown.position.colours, chances, strict=False):
        place, words = table.panels.spots(colour).aside, outlook_words(chance, is_exact)
        canvas.text(words, place.midright, theme.TAG, theme.MUTED, "right", place.width)


def _tiles_meant(intent: Intent) -> int:
    """A pad has no buttons for the first and last move, so it lends those for tiles and hints."""
    if intent in (Action.FIRST, Action.OTHER_TILE):
        return -_ALL_THE_WAY
    if intent in (Action.LAST, Action.HINT):
        return _ALL_THE_WAY
    return intent.step if isinstance(intent, Held) else step_of(intent)
