"""The coach speaks up after a blunder, and offers to take it back."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from ...analysis.advice import Fault
from ...text import tr
from ..layout import FINGER, REST, rows
from ..paint import theme
from ..paint.canvas import Canvas
from ..parts.commentary import fall_words, fault_words
from ..scene import READING_TIME, Context
from ..table.annotations import light
from ..widgets import Button, Widget
from .at_table import TableScene


class CoachScene(TableScene):
    reading_time = READING_TIME

    def __init__(
        self, context: Context, below: TableScene, fault: Fault, take_back: Callable[[], None]
    ) -> None:
        super().__init__(context, below.game, below.table)
        self._turn = self.game.tree.turns[-1]
        self._fault = fault
        self._take_back = take_back

    @property
    def _places(self) -> list[FRect]:
        """The card and two buttons, in the longer part of the column that the player leaves free.

        With three at the table, that may hide the station of another.
        """
        own = self.table.panels.spots(self._turn.mover).box
        room = own.move_to(top=own.bottom + 8, height=self.area.bottom + 28 - own.bottom)
        if own.centery > self.area.centery:
            room = own.move_to(top=8, height=own.top - 16)
        return rows(room, (REST, FINGER, FINGER), gap=4)

    def widgets(self) -> Sequence[Widget]:
        _, undo, stay = self._places
        return [
            Button("take_back", undo, tr("Take it back"), self._agree, primary=True),
            Button("back", stay, tr("Play on"), self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        turn, names, (judgement, explanation) = self._turn, self.table.names, self._fault
        self.table.draw(canvas, [turn.move.cell], (turn.mover,), self._draw_marks)
        card = self._places[0].inflate(-6, -8)
        canvas.card(card, theme.ALARM)
        title, why, fall = rows(card.inflate(-20, -20), (34, REST, 94), gap=4)
        words = tr("Coach: a blunder!")
        canvas.text(words, title.midleft, theme.HEADING, theme.ALARM, width=title.width)
        canvas.paragraph(fault_words(explanation, names), why, theme.BODY._replace(size=20))
        words = fall_words(turn.mover, judgement.swing, names)
        canvas.paragraph(words, fall, theme.SMALL, theme.MUTED)

    def _draw_marks(self, canvas: Canvas) -> None:
        if fault := self._fault.explanation.fault:
            light(canvas, self.table.view, fault, self._turn.after)

    def _agree(self) -> None:
        self.back()
        self._take_back()
