"""One lesson: the learner tries moves until one meets the goal."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...modes.lessons import LessonMode, Outcome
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


class LessonScene(PlacingScene):
    def __init__(
        self, go: Navigator, feedback: Feedback, game: Game, table: TableView, mode: LessonMode
    ) -> None:
        super().__init__(go, feedback, game, table)
        self._mode = mode
        self.lesson = mode.lesson
        self._next = mode.offers(game)[0]
        self.outcome: Outcome | None = None
        """Of the last try, once it has been seen."""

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
        if aim and aim.move != before and aim.move in aim.position.legal_moves:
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
        outcome = self._mode.attempt(self.game, move)
        if outcome.turns:
            self.outcome = None
            self.table.placer.end()
            self.table.run(self._play_out(outcome))
        else:
            self.outcome = outcome
            self.table.placer.mark_clash(outcome.sides)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.game.human_to_move and not (self.table.busy or self.table.placer.aim):
            self.table.placer.begin(self.game.position, self.lesson.free)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        brief, _, task = self._parts
        canvas.card(brief)
        _, title, text = rows(brief.inflate(-48, 0), (8, 44, 60), gap=0)
        canvas.text(translated(self.lesson.title), title.midleft, theme.HEADING, theme.GOLD)
        count = tr(
            "Lesson {number} of {total}", number=self._mode.index + 1, total=len(self._mode.lessons)
        )
        canvas.text(count, title.midright, theme.SMALL, theme.MUTED, "right")
        canvas.paragraph(translated(self.lesson.text), text)
        self._draw_task(canvas, task)

    def _draw_task(self, canvas: Canvas, box: FRect) -> None:
        outcome, task = self.outcome, translated(self.lesson.task)
        ink = theme.GOLD if outcome is None else theme.MINT if outcome.met else theme.ALARM
        canvas.card(box, ink)
        inner = box.inflate(-48, -24)
        if outcome is None:
            canvas.text(task, box.center, theme.LABEL, ink, "centre", inner.width)
        elif outcome.met:
            canvas.paragraph(translated(outcome.sentence), columns(inner, (REST, 178))[0], ink=ink)
        else:
            first, second = rows(inner, 2, gap=2)
            sentence, again = translated(outcome.sentence), tr("Try again. {task}", task=task)
            canvas.text(sentence, first.center, theme.BODY, ink, "centre", inner.width + 24)
            canvas.text(again, second.center, theme.BODY, theme.GOLD, "centre", inner.width)

    def _play_out(self, outcome: Outcome) -> Script:
        for count in range(1, len(outcome.turns) + 1):
            yield from self.table.playback.turn(outcome.turns[:count])
            yield 0.3
        self.outcome = outcome
        self.feedback.play(Sound.TIE if outcome.met else Sound.REFUSE)
        if not outcome.met:
            yield _TIME_TO_SEE
            self.feedback.play(Sound.UNDO)
            self._mode.take_back(self.game)
            self.table.show(self.game.position)

    def _hint(self) -> None:
        self.feedback.play(Sound.HINT)
        self.table.placer.show_hint(self._mode.hint())
