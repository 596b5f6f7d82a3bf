"""The coach speaks up after a blunder, and offers to take it back."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from ...analysis.advice import Fault
from ...text import tr
from ..layout import REST, columns
from ..paint import theme
from ..paint.canvas import Canvas
from ..parts import turn_banner
from ..parts.commentary import fall_words, fault_words
from ..scene import Context
from ..table.annotations import light
from ..widgets import Button, Widget
from .at_table import TableScene

_BUTTON_WIDTH = 220


class CoachScene(TableScene):
    def __init__(
        self, context: Context, below: TableScene, fault: Fault, take_back: Callable[[], None]
    ) -> None:
        super().__init__(context, below.game, below.table)
        self._turn = self.game.tree.turns[-1]
        self._fault = fault
        self._take_back = take_back

    @property
    def _places(self) -> list[FRect]:
        """The title and two buttons, in the banner's place so that the table stays still."""
        line = self.middle.move_to(height=turn_banner.HEIGHT)
        return columns(line, (REST, _BUTTON_WIDTH, _BUTTON_WIDTH), gap=6)

    def table_area(self) -> FRect:
        return turn_banner.below(self.middle)

    def widgets(self) -> Sequence[Widget]:
        _, undo, stay = self._places
        return [
            Button("take_back", undo, tr("Take it back"), self._agree, primary=True),
            Button("back", stay, tr("Play on"), self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        turn, names, (judgement, explanation) = self._turn, self.table.names, self._fault
        self.table.draw(canvas, [turn.move.cell], (turn.mover,), self._draw_marks)
        title = self._places[0]
        words = tr("Coach: a blunder!")
        canvas.text(words, title.center, theme.BANNER, theme.ALARM, "centre", title.width)
        fall = fall_words(turn.mover, judgement.before, judgement.after, names)
        turn_banner.draw_details(canvas, self.middle, fault_words(explanation, names), fall)

    def _draw_marks(self, canvas: Canvas) -> None:
        if fault := self._fault.explanation.fault:
            light(canvas, self.table.view, fault, self._turn.after)

    def _agree(self) -> None:
        self.back()
        self._take_back()
