"""Show me: what is expected to follow a move, and what would have followed the better one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....rules import Position
from ....text import tr, tr_n
from ....ui.audio import Sound
from ....ui.input.intents import Intent
from ....ui.input.labels import Prompt
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import fault_words, said
from ....ui.scene import Context
from ....ui.table.annotations import light
from ....ui.table.view import TableView
from ....ui.widgets import Button, Widget
from ..study import Study
from .line_playback import LinePlayback
from .note import Entry, Note, draw_note
from .study_scene import StudyScene


class LineScene(StudyScene):
    button_rows = 2

    def __init__(self, context: Context, study: Study, table: TableView) -> None:
        """The move that is being looked at must have its explanation."""
        super().__init__(context, study.game, table)
        review, move = study.review, study.ply - 1
        self._study = study
        self._explanation = explanation = review.explanations[move]
        self._lines = (
            (review.turns[move].move, *explanation.line),
            (review.judgements[move].best, *explanation.best_line),
        )
        self._ends: dict[int, Position] = {}
        """The last position of each line that has been watched to its end."""
        self._start(0)

    @property
    def moving(self) -> bool:
        return super().moving or self.playback.is_running

    def widgets(self) -> Sequence[Widget]:
        places, step = self.places, partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            Button("played", places.buttons[0], tr("As played"), partial(self._start, 0)),
            Button("better", places.buttons[1], tr("The better move"), partial(self._start, 1)),
            Button("back", places.row(1), tr("Back to the review"), self.back, cue=Sound.BACK),
            step("earlier", places.earlier, "‹", partial(self._step, -1)),
            step("later", places.later, "›", partial(self._step, 1)),
            *self.table.view_buttons(places.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        return self.stepping_prompts(tr("Back"))

    def handle(self, intent: Intent) -> None:
        self.step_or_choose(intent, self._step)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        if self.table.shown.position is (end := self.playback.turns[-1].after):
            self._ends[self._which] = end

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, marks=self._draw_marks)
        self.playback.draw_strip(canvas, self.places.strip)
        draw_note(canvas, self.places.note, self._note())

    def _draw_marks(self, canvas: Canvas) -> None:
        fault, merit, *_ = self._explanation
        reason, shown = merit if self._which else fault, self.table.shown
        tiles = len(shown.tiles) - (self._study.ply - 1)
        if reason and tiles == 1 and (self._which or reason.rival):
            light(canvas, self.table.view, reason, shown.marked)
        self.playback.draw_numbers(canvas)

    def _note(self) -> Note:
        names, (played, better) = self.table.names, self._lines
        fault, merit = fault_words(self._explanation, names), said(self._explanation.merit, names)
        entries = (
            Entry(played[0].face, tr("Played"), theme.ALARM, f"{fault} {self._outcome(0)}"),
            Entry(better[0].face, tr("Better"), theme.MINT, f"{merit} {self._outcome(1)}"),
        )
        title = tr("After the better move") if self._which else tr("After the move played")
        lead = tr("The best play that was found, for everybody.")
        if (judgement := self._study.judgement) and judgement.is_exact and judgement.mark:
            lead = tr("Solved to the end, with best play on both sides.")
        has_bag = self.playback.turns[0].before.bag.size
        foot = tr("Draws are made up, and a line stops where they would matter.") if has_bag else ""
        return Note(title, entries[self._which].ink, lead, entries, foot)

    def _outcome(self, which: int) -> str:
        if not (end := self._ends.get(which)):
            return ""
        title = self.table.names.title
        counts = {score.colour: score.total for score in end.scores}
        scores = ", ".join(f"{title(each)} {counts[each]}" for each in self.table.panels.stations)
        if end.is_over:
            return tr("At the end: {scores}.", scores=scores)
        tiles = len(self._lines[which])
        return tr_n("At once: {scores}.", "After {count} tiles: {scores}.", tiles, scores=scores)

    def _start(self, which: int) -> None:
        tree, self._which = self._study.tree_at(self._study.ply - 1), which
        self.table.show(tree.position)
        self.playback = LinePlayback(self.table, tree, self._lines[which])
        self.form.focus = "back" if which else "better"

    def _step(self, tiles: int) -> bool:
        old = self.playback.tiles
        self.playback.go_to(old + tiles)
        return self.playback.tiles != old
