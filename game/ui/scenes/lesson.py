"""One lesson: the learner tries moves until the goal is met."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...bot.worker import Job, Worker
from ...modes.exercise import Outcome, refused
from ...modes.lessons import LessonMode
from ...play import Game
from ...rules import Move
from ...text import tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import STEER
from ..input.intents import Action, Intent
from ..input.labels import BUTTONS, Prompt
from ..layout import REST, columns, rows
from ..motion import Script
from ..paint import theme
from ..paint.canvas import Canvas
from ..table.view import TableView
from ..widgets import Button, Widget
from .at_table import PlacingScene
from .navigator import Navigator

_TIME_TO_SEE = 1.9
_TIME_TO_FOLLOW = 0.6
"""Before each tile that the learner did not lay, in a lesson of several moves."""


class LessonScene(PlacingScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        game: Game,
        table: TableView,
        mode: LessonMode,
        worker: Worker,
    ) -> None:
        super().__init__(go, feedback, game, table)
        self._mode = mode
        self._worker = worker
        self.lesson = mode.lesson
        self._next = mode.offers(game)[0]
        self.outcome: Outcome | None = None
        """Of the last try, once it has been seen."""
        self._judging: Job[Outcome] | None = None
        self._seeking_hint: Job[Move] | None = None
        self._shows_why = False
        self._task = self.lesson.task
        chapter = mode.chapter
        self._number, self._total = chapter.index(self.lesson) + 1, len(chapter)

    @property
    def moving(self) -> bool:
        return super().moving or self._seeking_hint is not None

    @property
    def passed(self) -> bool:
        return self.outcome is not None and self.outcome.met

    @property
    def _parts(self) -> list[FRect]:
        """The brief, the table and the task."""
        return rows(self.middle.inflate(-8, -4), (122, REST, 84), gap=12)

    def table_area(self) -> FRect:
        return self._parts[1]

    def widgets(self) -> Sequence[Widget]:
        *_, hint, leave = self.corner_places
        can_hint = self.table.placer.aim is not None
        buttons = [
            Button("hint", hint, tr("Hint"), self._hint, can_hint, cue=Sound.FOCUS),
            Button("back", leave, tr("Lessons"), self.back, cue=Sound.BACK),
        ]
        if self.passed:
            _, place = columns(self._parts[2].inflate(-32, -32), (REST, 180))
            follow = partial(self.go.follow, self._next, self.game)
            buttons.append(
                Button("next", place, translated(self._next.label), follow, primary=True)
            )
        return [*buttons, *self.view_buttons]

    def prompts(self) -> Sequence[Prompt]:
        back = Prompt(Action.BACK, tr("Fit") if self.table.camera.by_hand else tr("Lessons"))
        if self.passed:
            return [Prompt(Action.CONFIRM, translated(self._next.label), BUTTONS), back]
        more = (Prompt(STEER, tr("Move")), Prompt(Action.HINT, tr("Hint")), back)
        return [*self.table.placer.prompts(), *more]

    def handle(self, intent: Intent) -> None:
        aim = self.table.placer.aim
        before = aim.move if aim else None
        super().handle(intent)
        has_moved = aim and aim.move != before and aim.move in aim.position.legal_moves
        if has_moved and self.outcome and self.outcome.is_wrong:
            self.outcome = None  # what was wrong with the last try may not be so with this one

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.BACK | Action.PAUSE:
                self.feedback.play(Sound.BACK)
                self.back()
            case Action.HINT if self.table.placer.aim:
                self._hint()
            case Action.CONFIRM if self.passed:
                self.feedback.play(Sound.SELECT)
                self.go.follow(self._next, self.game)
            case _:
                return False
        return True

    def attempt(self, move: Move) -> None:
        if refusal := refused(self.game.position, move):
            self.outcome = refusal
            self.table.placer.mark_clash(refusal.sides)
            return
        self.outcome = self._seeking_hint = None
        self._judging = self._mode.attempt(self.game, move, self._worker)
        self.table.placer.end()
        self.table.run(self._play_out(self._judging, len(self._mode.turns(self.game))))

    def update(self, dt: float) -> None:
        if self._judging and self._judging.done:
            self._mode.conclude(self.game, self._judging.result())
            self._judging = None
        if self._seeking_hint and self._seeking_hint.done:
            self.feedback.play(Sound.HINT)
            self.table.placer.show_hint(self._seeking_hint.result())
            self._seeking_hint = None
        super().update(dt)
        if self.game.human_to_move and not (self.table.busy or self.table.placer.aim):
            self.table.placer.begin(self.game.position, self.lesson.free)

    def draw(self, canvas: Canvas) -> None:
        is_answered = self.table.placer.aim and self._mode.turns(self.game)
        self.table.draw(canvas, self.game.tree.fresh_cells if is_answered else ())
        brief, _, task = self._parts
        canvas.card(brief)
        _, title, text = rows(brief.inflate(-48, 0), (8, 44, 60), gap=0)
        canvas.text(translated(self.lesson.title), title.midleft, theme.HEADING, theme.GOLD)
        if self.lesson.is_strategy:
            count = tr("Strategy {number} of {total}", number=self._number, total=self._total)
        else:
            count = tr("Lesson {number} of {total}", number=self._number, total=self._total)
        canvas.text(count, title.midright, theme.SMALL, theme.MUTED, "right")
        canvas.paragraph(translated(self.lesson.text), text)
        self._draw_task(canvas, task)

    def _draw_task(self, canvas: Canvas, box: FRect) -> None:
        outcome, task = self.outcome, translated(self._task)
        if self._shows_why:
            task = tr("Watch what would follow…")
        ink = theme.GOLD if outcome is None else theme.ALARM if outcome.is_wrong else theme.MINT
        canvas.card(box, ink)
        inner = box.inflate(-48, -24)
        if outcome is None:
            canvas.text(task, box.center, theme.LABEL, ink, "centre", inner.width)
        elif outcome.met:
            canvas.paragraph(translated(outcome.sentence), columns(inner, (REST, 178))[0], ink=ink)
        else:
            first, second = rows(inner, 2, gap=2)
            sentence = translated(outcome.sentence)
            again = tr("Try again. {task}", task=task) if outcome.is_wrong else task
            canvas.text(sentence, first.center, theme.BODY, ink, "centre", inner.width + 24)
            canvas.text(again, second.center, theme.BODY, theme.GOLD, "centre", inner.width)

    def _play_out(self, judging: Job[Outcome], tried: int) -> Script:
        """The move is judged while its tile flies. `tried` counts the lesson's turns with it."""
        yield from self.table.playback.turn(self._mode.turns(self.game)[:tried])
        yield 0.3
        while self._judging:
            yield 0.05
        outcome, turns = judging.result(), self._mode.turns(self.game)
        self._shows_why = outcome.is_wrong and len(outcome.turns) > 2
        for count in range(tried + 1, len(turns) + 1):
            yield _TIME_TO_FOLLOW * self.lesson.is_strategy
            yield from self.table.playback.turn(turns[:count])
            yield 0.3
        self.outcome, self._shows_why = outcome, False
        if outcome.goes_on:
            self._task = outcome.task or self._task
            return
        self.feedback.play(Sound.TIE if outcome.met else Sound.REFUSE)
        if not outcome.met:
            yield _TIME_TO_SEE
            self.feedback.play(Sound.UNDO)
            self._mode.take_back(self.game)
            self.table.show(self.game.position)

    def _hint(self) -> None:
        self._seeking_hint = self._seeking_hint or self._mode.hint(self.game, self._worker)
