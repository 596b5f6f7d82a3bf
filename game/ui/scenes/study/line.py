"""Show me: what is expected to follow a move, and what would have followed the better one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....modes.study import Study
from ....rules import Position
from ....text import tr, tr_n
from ...audio import Sound
from ...feedback import Feedback
from ...input.bindings import STEER, TURN
from ...input.intents import Action, Intent, step_of
from ...input.labels import Prompt
from ...paint import theme
from ...paint.canvas import Canvas
from ...table.annotations import light
from ...table.view import TableView
from ...widgets import Button, Widget
from ..at_table import TableScene
from ..commentary import fault_words, said
from ..navigator import Navigator
from .desk import Desk
from .note import Entry, Note, draw_note
from .recital import Recital


class LineScene(TableScene):
    def __init__(self, go: Navigator, feedback: Feedback, study: Study, table: TableView) -> None:
        """The move that is being looked at must have its explanation."""
        super().__init__(go, feedback, study.game, table)
        review, move = study.review, study.ply - 1
        self._study = study
        self._explanation = explanation = review.explanations[move]
        self._lines = (
            (review.turns[move].move, *explanation.line),
            (review.judgements[move].best, *explanation.best_line),
        )
        self._ends: dict[int, Position] = {}
        """Of the lines that have been seen to their ends."""
        self._start(0)

    @property
    def moving(self) -> bool:
        return super().moving or self.recital.is_running

    @property
    def _desk(self) -> Desk:
        return Desk.within(self.area, len(self.table.panels.stations), button_rows=2)

    def table_area(self) -> FRect:
        return self._desk.table

    def widgets(self) -> Sequence[Widget]:
        desk, step = self._desk, partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            Button("played", desk.buttons[0], tr("As played"), partial(self._start, 0)),
            Button("better", desk.buttons[1], tr("The better move"), partial(self._start, 1)),
            Button("back", desk.row(1), tr("Back to the review"), self.back, cue=Sound.BACK),
            step("earlier", desk.earlier, "‹", partial(self._step, -1)),
            step("later", desk.later, "›", partial(self._step, 1)),
            *self.table.view_buttons(desk.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        return [
            Prompt(Action.CONFIRM, tr("Choose")),
            Prompt(TURN, tr("Step")),
            Prompt(STEER, tr("Move")),
            self.back_prompt(tr("Back")),
            *self.table.view_prompts(),
        ]

    def handle(self, intent: Intent) -> None:
        if step := step_of(intent):
            self.feedback.play(Sound.FOCUS)
            self._step(step)
        elif not self.form.handle(intent) and not self.table.look(intent) and intent is Action.BACK:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.recital.update(dt)
        if self.table.shown.position is (end := self.recital.turns[-1].after):
            self._ends[self._which] = end

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, marks=self._draw_marks)
        self.recital.draw_strip(canvas, self._desk.strip)
        draw_note(canvas, self._desk.note, self._note())

    def _draw_marks(self, canvas: Canvas) -> None:
        fault, merit, *_ = self._explanation
        reason, shown = merit if self._which else fault, self.table.shown
        tiles = len(shown.tiles) - (self._study.ply - 1)
        if reason and tiles == 1 and (self._which or reason.rival):
            light(canvas, self.table.view, reason, shown.marked)
        self.recital.draw_numbers(canvas)

    def _note(self) -> Note:
        names, (played, better) = self.table.names, self._lines
        fault, merit = fault_words(self._explanation, names), said(self._explanation.merit, names)
        entries = (
            Entry(played[0].face, tr("Played"), theme.ALARM, f"{fault} {self._outcome(0)}"),
            Entry(better[0].face, tr("Better"), theme.MINT, f"{merit} {self._outcome(1)}"),
        )
        title = tr("After the better move") if self._which else tr("After the move played")
        lead = tr("The best play that was found, for everybody.")
        has_bag = self.recital.turns[0].before.bag.size
        foot = tr("Draws are made up, and a line stops where they would matter.") if has_bag else ""
        return Note(title, entries[self._which].ink, lead, entries, foot)

    def _outcome(self, which: int) -> str:
        if not (end := self._ends.get(which)):
            return ""
        title = self.table.names.title
        counts = {score.colour: score.hexagons for score in end.scores}
        scores = ", ".join(f"{title(each)} {counts[each]}" for each in self.table.panels.stations)
        if end.is_over:
            return tr("At the end: {scores}.", scores=scores)
        tiles = len(self._lines[which])
        return tr_n("At once: {scores}.", "After {count} tiles: {scores}.", tiles, scores=scores)

    def _start(self, which: int) -> None:
        tree, self._which = self._study.tree_at(self._study.ply - 1), which
        self.table.show(tree.position)
        self.recital = Recital(self.table, tree, self._lines[which])
        self.form.focus = "back" if which else "better"

    def _step(self, tiles: int) -> None:
        self.recital.go_to(self.recital.tiles + tiles)
