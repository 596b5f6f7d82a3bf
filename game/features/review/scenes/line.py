"""The review's "Show me" screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....text import tr, tr_n
from ....ui.audio import Sound
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import fault_words, said
from ....ui.scene import Context
from ....ui.table.annotations import draw_reason
from ....ui.table.view import TableView
from ....ui.widgets import Button, Widget
from ..study import Study
from .game_graph import graph_of
from .line_playback import LinePlayback
from .note import Entry, Note, draw_note
from .stepping import SteppingScene


class LineScene(SteppingScene):
    """Plays out what is expected to follow a poor move, or what would follow the better one."""

    button_rows = 2

    def __init__(self, context: Context, study: Study, table: TableView) -> None:
        """Start on the line of the move that was played, whose explanation must be known."""
        super().__init__(context, study.game, table)
        self._study = study
        review, self._move = study.review, study.ply - 1
        self._judgement = review.judgements[self._move]
        self._explanation = why = review.explanations[self._move]
        self._games = (
            study.turns_with(self._move, (review.turns[self._move].move, *why.line)),
            study.turns_with(self._move, (self._judgement.best, *why.best_line)),
        )
        """The game's turns to the end of each line: the one played, and the better one."""
        self._start(0)

    @property
    def moving(self) -> bool:
        return super().moving or self.playback.is_running

    def widgets(self) -> Sequence[Widget]:
        places = self.places
        words = tr("Show the move played") if self._which else tr("Show the better move")
        return [
            Button("other", places.row(0), words, partial(self._start, 1 - self._which)),
            Button("back", places.row(1), tr("Back to the review"), self.back, cue=Sound.BACK),
            *super().widgets(),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, marks=self._draw_marks)
        graph_of(self._study, self.places.strip, self._study.ply).draw(canvas, focused=False)
        draw_note(canvas, self.places.note, self._note())

    def _draw_marks(self, canvas: Canvas) -> None:
        fault, merit, *_ = self._explanation
        reason, shown = merit if self._which else fault, self.table.shown
        tiles = len(shown.tiles) - self._move
        if reason and tiles == 1 and (self._which or reason.rival):
            draw_reason(canvas, self.table.view, reason, shown.marked)
        self.playback.draw_numbers(canvas)

    def _note(self) -> Note:
        names = self.table.names
        played, better = (turns[self._move].move for turns in self._games)
        fault, merit = fault_words(self._explanation, names), said(self._explanation.merit, names)
        entries = (
            Entry(played.face, tr("Played"), theme.ALARM, f"{fault} {self._outcome(0)}"),
            Entry(better.face, tr("Better"), theme.MINT, f"{merit} {self._outcome(1)}"),
        )
        title = tr("After the better move") if self._which else tr("After the move played")
        lead = tr("The best play that was found, for everybody.")
        if self._judgement.is_exact and self._judgement.mark:
            lead = tr("Solved to the end, with best play on both sides.")
        has_bag = self.playback.turns[0].before.bag.size
        foot = tr("Draws are made up, and a line stops where they would matter.") if has_bag else ""
        return Note(title, entries[self._which].ink, lead, entries, foot)

    def _outcome(self, which: int) -> str:
        """Return a sentence with the scores at the end of one of the two lines."""
        end, title = self._games[which][-1].after, self.table.names.title
        counts = {score.colour: score.total for score in end.scores}
        scores = ", ".join(
            f"{title(each)}\u00a0{counts[each]}" for each in self.table.panels.stations
        )
        if end.is_over:
            return tr("At the end: {scores}.", scores=scores)
        tiles = len(self._games[which]) - self._move
        return tr_n("At once: {scores}.", "After {count} tiles: {scores}.", tiles, scores=scores)

    def _start(self, which: int) -> None:
        """Play a line from its start: 0 for the move that was played, 1 for the better one."""
        self._which = which
        self.playback = LinePlayback(self.table, self._games[which], self._move)
        self.table.show(self.playback.turns[0].before)
        self.form.focus = "back" if which else "other"

    def step(self, tiles: int) -> bool:
        old = self.playback.tiles
        self.playback.go_to(old + tiles)
        return self.playback.tiles != old
