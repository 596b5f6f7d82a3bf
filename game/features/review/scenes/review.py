"""The review's main screen."""

from __future__ import annotations

from collections.abc import Sequence

from ....play import Game
from ....text import tr, translated
from ....ui.audio import Sound
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context
from ....ui.scenes.at_table import COPY_OF_FINISHED
from ....ui.table.annotations import draw_best, draw_choice, draw_reason
from ....ui.widgets import Button, Widget
from ..retry import Retry
from ..study import Study
from .board import BoardScene
from .game_graph import graph_of
from .line import LineScene
from .move_note import note_on_move
from .note import draw_note
from .retry import RetryScene
from .stepping import SteppingScene
from .study_table import StudyTable, draw_chances
from .summary import draw_summary


class ReviewScene(SteppingScene):
    """Shows a game move by move, with who stood to win, where it was lost, and why."""

    button_rows = 3

    def __init__(self, context: Context, game: Game) -> None:
        self.study = Study(game, context.judge, context.profile.ledger)
        super().__init__(context, game, StudyTable(context, game))
        self._awaits_line = False
        """Whether Show me has been pressed, and waits for the move's explanation."""

    def enter(self) -> None:
        self.table.placer.end()
        self._keep_up()

    def widgets(self) -> Sequence[Widget]:
        study, places = self.study, self.places
        show_me, jump, board, retry, back, onward = places.buttons
        is_open, has_marks = not study.position.is_over, bool(study.to_learn_from)
        return [
            graph_of(study, places.strip, study.ply, self._go_to),
            Button("show_me", show_me, tr("Show me"), self._show_me, study.has_line, primary=True),
            Button("next_mistake", jump, tr("Next mistake"), self._jump, has_marks, repeats=True),
            Button("board", board, tr("Try a move"), self.try_move, is_open),
            Button("retry", retry, tr("Retry my mistakes"), self.retry, bool(study.own_mistakes)),
            Button("back", back, self.way_back, self.back, cue=Sound.BACK),
            Button("play_on", onward, tr("Play on from here"), self._play_on, is_open),
            *super().widgets(),
        ]

    @property
    def way_back(self) -> str:
        return tr("Back") if self.study.shows_summary else tr("Summary")

    def back(self) -> None:
        """Go back to the summary, or from there leave the review."""
        if self.study.shows_summary:
            super().back()
        else:
            self._sum_up()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.has_news:
            self._keep_up()
        if self._awaits_line and self.study.explanation:
            self._awaits_line = False
            self.show_line()

    def draw(self, canvas: Canvas) -> None:
        study, turn, place = self.study, self.study.turn, self.places.note
        fresh = [turn.move.cell] if turn and not study.has_line else []
        lit = (turn.mover if turn else study.position.mover,)
        self.table.draw(canvas, fresh, lit, self._draw_marks)
        if (judgement := study.judgement) and not study.has_line:  # else the move is not laid yet
            draw_chances(canvas, self.table, judgement.chances, judgement.is_exact)
        if study.shows_summary:
            draw_summary(canvas, place, study.review, self.table.names)
        else:
            draw_note(canvas, place, note_on_move(study, self.table.names))

    def show_line(self) -> None:
        """Open the scene that plays out what would follow the move on show."""
        self.stack.push(LineScene(self.context, self.study, self.table))

    def try_move(self) -> None:
        """Open the analysis board at the position on show."""
        self.stack.push(BoardScene(self.context, self.study, self.table))

    def retry(self) -> None:
        """Open "Retry my mistakes"."""
        retry = Retry(self.study, self.context.judge)
        self.stack.push(RetryScene(self.context, retry, self.table))

    def _play_on(self) -> None:
        """Open a copy of the game at the position on show, and say whether it counts."""
        copy = self.game.play_on(self.study.review.record.up_to(self.study.tiles))
        self.context.play(copy)
        if self.game.is_finished:
            words = translated(COPY_OF_FINISHED)
        elif copy.result_key is None:
            words = tr("This is a copy, and will not count. The game you reviewed is kept.")
        else:
            words = tr("This is a copy. The game you reviewed is kept as it was.")
        self.context.toasts.answer(words)

    def _draw_marks(self, canvas: Canvas) -> None:
        study, turn, judgement = self.study, self.study.turn, self.study.judgement
        if not (turn and judgement):
            return
        if study.has_line:
            draw_choice(canvas, self.table, turn, judgement.best, study.explanation)
        elif reason := study.review.reason(study.ply - 1):
            draw_reason(canvas, self.table.view, reason, turn.after)
        elif study.review.is_judged and judgement.best != turn.move:
            draw_best(canvas, self.table, turn.after, turn.move, judgement.best)

    def _keep_up(self) -> None:
        """Show the judge's latest verdicts. If the key move has changed, the summary follows it."""
        study = self.study
        old = study.review.is_judged, study.review.key_move
        study.keep_up()
        if study.shows_summary and (study.review.is_judged, study.review.key_move) != old:
            self._sum_up()
        else:
            self._show()

    def _sum_up(self) -> None:
        self.study.sum_up()
        self._show()
        if self.study.to_learn_from:
            self.form.focus = "show_me" if self.study.has_line else "next_mistake"

    def _go_to(self, ply: int) -> None:
        self.study.go_to(ply)
        self._awaits_line = False
        self._show()

    def step(self, tiles: int) -> bool:
        """Go so many moves on or back, and return whether that changed the move on show.

        A jump back stops at the first move, and one step more shows the deal.
        """
        old = self.study.ply
        self._go_to(max(old + tiles, 1 if abs(tiles) > 1 else 0))
        return self.study.ply != old

    def _jump(self) -> None:
        self._go_to(self.study.next_mistake())

    def _show(self) -> None:
        """Bring the table to the position that the study has on show."""
        study, table = self.study, self.table
        study.note_seen()
        if table.shown.position is not study.position:
            table.show(study.position)
            if study.turn:
                table.camera.reveal(study.turn.move.cell)

    def _show_me(self) -> None:
        self._awaits_line = True
