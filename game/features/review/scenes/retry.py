"""The review's "Retry my mistakes" screen."""

from __future__ import annotations

from collections.abc import Sequence

from ....analysis.judge import Unanswerable
from ....analysis.reasons import Reason
from ....rules import Move
from ....text import tr
from ....ui.audio import Sound
from ....ui.input.intents import Action, Intent
from ....ui.input.labels import BUTTONS, Prompt
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import cost_words, fault_words, merit_words
from ....ui.scene import Context
from ....ui.scenes.at_table import PlacingScene
from ....ui.table.annotations import draw_best, draw_reason
from ....ui.table.ghost import draw_ghost
from ....ui.table.view import TableView
from ....ui.widgets import Button, Widget
from ..retry import Fault, Retry
from .game_graph import graph_of
from .line_playback import LinePlayback
from .note import Entry, Note, draw_note
from .study_table import StudyLayout


class RetryScene(PlacingScene):
    """Sets up each of a player's mistakes again, for them to find a better move."""

    def __init__(self, context: Context, retry: Retry, table: TableView) -> None:
        super().__init__(context, retry.study.game, table)
        self.retry = retry
        self._tried: Move | None = None
        self._verdict: Fault | Reason | None = None
        self._playback: LinePlayback | None = None

    @property
    def places(self) -> StudyLayout:
        return StudyLayout.within(self.area, self.table.panels, button_rows=2)

    @property
    def moving(self) -> bool:
        is_playing = bool(self._playback and self._playback.is_running)
        return super().moving or is_playing or bool(self._tried and not self._verdict)

    def enter(self) -> None:
        self._ask()

    def widgets(self) -> Sequence[Widget]:
        places, aim = self.places, self.table.placer.aim
        can_show = bool(aim and not aim.hint)
        first = Button("hint", places.row(0), tr("Show the answer"), self._show_answer, can_show)
        if self._verdict:
            first = Button("next", places.row(0), self._way_on, self._go_on, primary=True)
        back = Button("back", places.row(1), tr("Back to the review"), self.back, cue=Sound.BACK)
        return [first, back, *self.table.view_buttons(places.view_buttons)]

    def prompts(self) -> Sequence[Prompt]:
        first = [Prompt(Action.CONFIRM, self._way_on, BUTTONS)] if self._verdict else []
        if self._tried is None:
            answer = Prompt(Action.HINT, tr("Show the answer"))
            first = [*self.table.placer.prompts(), self.table.placer.steering_prompt(), answer]
        return [*first, self.back_prompt(tr("Back")), *self.table.view_prompts()]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.HINT if self._tried is None:
                self._show_answer()
            case Action.CONFIRM if self._verdict:
                self.press(self._go_on)
            case _:
                return super().command(intent)
        return True

    def attempt(self, move: Move) -> None:
        self._tried = move
        self.table.play(self.retry.study.turns_with(self.retry.move, [move]))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._playback:
            self._playback.update(dt)
        if self._tried and not self._verdict:
            try:
                verdict = self.retry.verdict_on(self._tried)
            except Unanswerable:
                self.context.judge.stop()  # so that the same try can be made again
                self._ask()
                return
            if verdict and not self.table.busy:
                self._show_verdict(self._tried, verdict)

    def draw(self, canvas: Canvas) -> None:
        retry, places = self.retry, self.places
        self.table.draw(canvas, marks=self._draw_marks)
        draw_note(canvas, places.note, self._note())
        graph_of(retry.study, places.strip, retry.move + 1).draw(canvas, focused=False)

    @property
    def _way_on(self) -> str:
        """The label of the button that goes on after a verdict."""
        if isinstance(self._verdict, Fault):
            return tr("Try again")
        return tr("Done") if self.retry.is_last else tr("Next mistake")

    def _draw_marks(self, canvas: Canvas) -> None:
        if self.table.placer.aim:
            draw_ghost(canvas, self.table.view, self.retry.turn.move, theme.ALARM)
        elif self._playback:
            self._playback.draw_numbers(canvas)
        elif isinstance(self._verdict, Reason):
            draw_reason(canvas, self.table.view, self._verdict, self.table.shown.marked)
            if self._tried and self._tried != (best := self.retry.judgement.best):
                draw_best(canvas, self.table, self.table.shown.marked, self._tried, best)

    def _note(self) -> Note:
        """Return the card that sets the task, or gives the verdict on a try."""
        retry, names, verdict, tried = self.retry, self.table.names, self._verdict, self._tried
        mover, judgement = retry.turn.mover, retry.judgement
        lead = tr(
            "Move {move}, mistake {number} of {total}",
            move=retry.move + 1,
            number=retry.index + 1,
            total=len(retry.moves),
        )
        if tried is None or verdict is None:
            fall = cost_words(mover, judgement, names)
            entries = [Entry(retry.turn.move.face, tr("Played"), theme.ALARM, fall)]
            entries += [self._best(tr("Better"))] if retry.is_shown else []
            task = tr("Now lay the better move") if retry.is_shown else tr("Find a better move")
            return Note(tr("Let’s see…") if tried else task, theme.GOLD, lead, tuple(entries))
        if isinstance(verdict, Fault):
            words = fault_words(verdict.explanation, names)
            fall = cost_words(mover, verdict.judgement, names)
            entry = Entry(tried.face, tr("Your try"), theme.ALARM, words)
            is_near = tried.cell == judgement.best.cell
            title = tr("Right cell, wrong tile") if is_near else tr("Not good enough")
            return Note(title, theme.ALARM, lead, (entry,), fall)
        is_best = tried == judgement.best
        label = tr("The best move found") if is_best else tr("Good enough")
        entries = [Entry(tried.face, label, theme.MINT, merit_words(verdict, names, is_best))]
        entries += [] if is_best else [self._best(tr("The best move found"))]
        found = tr("You found {found} of {total}.", found=retry.found, total=retry.index + 1)
        if retry.was_shown(tried):
            found = tr("You had seen this answer, so it does not count.") + " " + found
        title = tr("That is the answer") if retry.was_shown(tried) else tr("That is better!")
        return Note(title, theme.MINT, lead, tuple(entries), found)

    def _best(self, label: str) -> Entry:
        """Return the card's entry for the best move, with what is good about it."""
        merit = self.retry.study.review.merit_of_best(self.retry.move)
        why = merit_words(merit, self.table.names, is_best=True) if merit else ""
        return Entry(self.retry.judgement.best.face, label, theme.MINT, why)

    def _show_verdict(self, tried: Move, verdict: Fault | Reason) -> None:
        self._verdict = verdict
        self.feedback.play(Sound.REFUSE if isinstance(verdict, Fault) else Sound.HINT)
        if isinstance(verdict, Fault):
            turns = self.retry.study.turns_with(self.retry.move, (tried, *verdict.explanation.line))
            self._playback = LinePlayback(self.table, turns, self.retry.move, tiles=1)
        else:
            self.retry.count(tried)

    def _ask(self) -> None:
        """Set up the position before the mistake, and let the player choose a move."""
        self._tried = self._verdict = self._playback = None
        self.table.show(self.retry.turn.before)
        self.table.placer.begin(self.retry.turn.before)

    def _show_answer(self) -> None:
        self.table.placer.show_hint(self.retry.show_answer())
        self.feedback.play(Sound.HINT)

    def _go_on(self) -> None:
        if isinstance(self._verdict, Reason):
            if self.retry.is_last:
                self.back()
                return
            self.retry.go_on()
        self._ask()
