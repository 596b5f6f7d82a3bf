"""A game looked over again: who stood to win when, where it was lost, and why."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from ....play import Game
from ....rules import Move
from ....text import tr
from ....ui.audio import Sound
from ....ui.input.intents import Action, Grab, Intent, Point, Release, Swipe
from ....ui.input.labels import Prompt
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context
from ....ui.table.annotations import draw_best, draw_choice, light
from ....ui.table.view import Purpose
from ....ui.widgets import Button, Widget
from ..branch import Branch
from ..retry import Retry
from ..study import Study
from .board import BoardScene, play_on
from .line import LineScene
from .move_note import note_on_move
from .note import draw_note
from .retry import RetryScene
from .study_scene import StudyScene, draw_chances, graph_of
from .summary import draw_summary


class ReviewScene(StudyScene):
    button_rows = 3

    def __init__(self, context: Context, game: Game) -> None:
        self.study = Study(game, context.judge, context.profile.ledger)
        super().__init__(context, game, context.table(game, Purpose.STUDYING))
        self._awaits_line = False

    def enter(self) -> None:
        self._keep_up()

    def widgets(self) -> Sequence[Widget]:
        study, places = self.study, self.places
        show_me, jump, board, retry, back, onward = places.buttons
        is_open, step = not study.position.is_over, partial(Button, cue=Sound.FOCUS, repeats=True)
        has_marks = bool(study.to_learn_from)
        graph = graph_of(study, places.strip, study.ply, self._go_to)
        return [
            graph,
            Button("show_me", show_me, tr("Show me"), self._show_me, study.has_line, primary=True),
            Button("next_mistake", jump, tr("Next mistake"), self._jump, has_marks, repeats=True),
            Button("board", board, tr("Try a move"), self.try_move, is_open),
            Button("retry", retry, tr("Retry my mistakes"), self.retry, bool(study.own_mistakes)),
            Button("back", back, self._way_back, self.back, cue=Sound.BACK),
            Button("play_on", onward, tr("Play on from here"), self._play_on, is_open),
            step("earlier", places.earlier, "‹", partial(self._go_to, study.ply - 1)),
            step("later", places.later, "›", partial(self._go_to, study.ply + 1)),
            *self.table.view_buttons(places.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        if self.table.placer.aim:
            return self.table.placer.prompts()
        return self.stepping_prompts(self._way_back)

    @property
    def _way_back(self) -> str:
        return tr("Back") if self.study.shows_summary else tr("Summary")

    def back(self) -> None:
        if self.study.shows_summary:
            super().back()
        else:
            self._sum_up()

    def handle(self, intent: Intent) -> None:
        placer = self.table.placer
        is_for_fan = placer.watch(intent)
        if isinstance(intent, Point) and not placer.is_open:
            self._hover(intent.at)
        elif intent is Action.BACK and placer.cancel():
            return
        elif not (is_for_fan or isinstance(intent, Point | Grab | Release | Swipe)):
            placer.end()
        if not is_for_fan:
            self.step_or_choose(intent, self._step)
        # A button may have opened a scene that shares the placer, and aims at another position.
        if self.stack.top is self and (move := placer.handle(intent)):
            self.try_move(move)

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
        lit = (turn.mover if turn and not self.table.placer.aim else study.position.mover,)
        self.table.draw(canvas, fresh, lit, self._draw_marks)
        if (judgement := study.judgement) and not study.has_line:  # which is not laid yet
            draw_chances(canvas, self.table, judgement.chances, judgement.is_exact)
        if study.shows_summary:
            draw_summary(canvas, place, study.review, self.table.names)
        else:
            draw_note(canvas, place, note_on_move(study, self.table.names))

    def show_line(self) -> None:
        self.stack.push(LineScene(self.context, self.study, self.table))

    def try_move(self, first: Move | None = None) -> None:
        study = self.study
        branch = Branch(self.game, study.tree_at(study.tiles), self.context.judge)
        self.stack.push(board := BoardScene(self.context, branch, self.table, study))
        if first:
            board.attempt(first)

    def retry(self) -> None:
        retry = Retry(self.study, self.context.judge)
        self.stack.push(RetryScene(self.context, retry, self.table))

    def _play_on(self) -> None:
        play_on(self.context, self.study)

    def _draw_marks(self, canvas: Canvas) -> None:
        study, turn, judgement = self.study, self.study.turn, self.study.judgement
        if self.table.placer.aim or not (turn and judgement):
            return
        if study.has_line:
            draw_choice(canvas, self.table, turn, judgement.best, study.explanation)
        elif reason := study.review.reason(study.ply - 1):
            light(canvas, self.table.view, reason, turn.after)
        elif study.review.is_judged and judgement.best != turn.move:
            draw_best(canvas, self.table, turn.after, turn.move, judgement.best)

    def _hover(self, at: Vector2) -> None:
        """Offer the table for a move while the pointer is over a cell that can be filled."""
        study, placer = self.study, self.table.placer
        if self.table.cell_at(at) not in {move.cell for move in study.position.legal_moves}:
            placer.end()
        elif not placer.aim:
            better = [study.judgement.best] if study.has_line and study.judgement else []
            placer.begin(study.position, suggested=better, is_seen=True)

    def _keep_up(self) -> None:
        """Show the judge's latest verdicts. If the key move has changed, the summary follows."""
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

    def _step(self, tiles: int) -> bool:
        """All the way back is the first move, and one step more is the deal."""
        old = self.study.ply
        self._go_to(max(old + tiles, 1 if abs(tiles) > 1 else 0))
        return self.study.ply != old

    def _jump(self) -> None:
        self._go_to(self.study.next_mistake())

    def _show(self) -> None:
        study, table = self.study, self.table
        study.attend()
        if table.shown.position is not study.position:
            table.placer.end()
            table.show(study.position)
            if study.turn:
                table.camera.reveal(study.turn.move.cell)

    def _show_me(self) -> None:
        self._awaits_line = True
