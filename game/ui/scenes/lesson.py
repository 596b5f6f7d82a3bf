"""One lesson: the learner tries moves until one meets the goal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from ...lessons import Lesson, Outcome
from ...rules import Move
from ..audio import Sound
from ..input.intents import Action, Intent
from ..input.labels import Control, Prompt
from ..motion import Script
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Button, Rows
from .at_table import AtTable, between_panels

if TYPE_CHECKING:
    from ..app import App

_BRIEF_HEIGHT = 122
_TASK_HEIGHT = 84
_TIME_TO_SEE = 1.9


class LessonScene(AtTable):
    def __init__(self, app: App, lessons: Sequence[Lesson], index: int) -> None:
        self._lessons, self._index = lessons, index
        self.lesson = lessons[index]
        self._position = self.lesson.position
        super().__init__(app, self.lesson.record, self._position)
        self.panels.names = Names(self.lesson.record, you=self._position.mover)
        self.panels.colours.sort(key=lambda colour: colour is not self._position.mover)
        self.panels.tray_owner = self._position.mover
        self.outcome: Outcome | None = None
        """Of the last try, once it has been seen."""

    @property
    def passed(self) -> bool:
        return self.outcome is not None and self.outcome.met

    @property
    def _next_label(self) -> str:
        return "Next lesson" if self._lessons[self._index + 1 :] else "Play a game"

    @property
    def _task_box(self) -> FRect:
        middle = between_panels(self.area)
        return middle.move_to(height=_TASK_HEIGHT).move_to(bottom=middle.bottom)

    def layout(self) -> None:
        self.panels.layout(self.area)
        table = between_panels(self.area).inflate(0, -_BRIEF_HEIGHT - _TASK_HEIGHT - 16)
        self.board.layout(table.move_to(bottom=self._task_box.top - 8))

    def widgets(self) -> Rows:
        hint, leave = self.corner_buttons(0, 2)
        buttons = [
            Button("Hint", hint, self._hint, self.placer.aim is not None, cue=Sound.FOCUS),
            Button("Lessons", leave, self.back, cue=Sound.BACK),
        ]
        if self.passed:
            place = FRect(0, 0, 170, 52).move_to(midright=self._task_box.inflate(-32, 0).midright)
            buttons.append(Button(self._next_label, place, self._next, primary=True))
        return [buttons, self.view_buttons()]

    def prompts(self) -> Sequence[Prompt]:
        back = Prompt(Control.BACK, "Fit" if self.board.camera.by_hand else "Lessons")
        if self.passed:
            return [Prompt(Control.PROCEED, self._next_label), back]
        return [*self.placer.prompts(), Prompt(Control.HINT, "Hint"), back]

    def handle(self, intent: Intent) -> None:
        aim = self.placer.aim
        before = aim.move if aim else None
        super().handle(intent)
        if aim and aim.move != before and aim.move in self._position.legal_moves:
            self.outcome = None  # what was wrong with the last try may not be so with this one

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.BACK | Action.PAUSE:
                self.app.audio.play(Sound.BACK)
                self.back()
            case Action.HINT if self.placer.aim:
                self._hint()
            case Action.CONFIRM if self.passed:
                self.app.audio.play(Sound.SELECT)
                self._next()
            case _:
                return False
        return True

    def attempt(self, move: Move) -> None:
        outcome = self.lesson.judge(move)
        if outcome.turns:
            self.outcome = None
            self.placer.end()
            self.board.play(self._play_out(outcome))
        else:
            self.outcome = outcome
            self.placer.mark_clash(outcome.sides)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (self.board.busy or self.passed or self.placer.aim):
            self.placer.begin(self._position, self.lesson.free)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)
        brief = between_panels(self.area).move_to(height=_BRIEF_HEIGHT)
        canvas.panel(brief)
        inner = brief.inflate(-48, 0)
        canvas.text(self.lesson.title, (inner.left, inner.top + 30), theme.HEADING)
        count = f"Lesson {self._index + 1} of {len(self._lessons)}"
        canvas.text(count, (inner.right, inner.top + 30), theme.SMALL, theme.MUTED, "right")
        canvas.paragraph(self.lesson.text, FRect(inner.left, inner.top + 52, inner.width, 60))
        self._draw_task(canvas)

    def _draw_task(self, canvas: Canvas) -> None:
        box, outcome = self._task_box, self.outcome
        ink = theme.GOLD if outcome is None else theme.MINT if outcome.met else theme.ALARM
        canvas.panel(box, theme.PANEL, ink, width=2)
        inner = box.inflate(-48, -24)
        if outcome is None:
            canvas.text(self.lesson.task, box.center, theme.LABEL, ink, "centre", inner.width)
        elif outcome.met:
            canvas.paragraph(outcome.sentence, inner.move_to(width=inner.width - 180), ink=ink)
        else:
            canvas.text(
                outcome.sentence,
                (box.centerx, box.top + 27),
                theme.BODY,
                ink,
                "centre",
                inner.width + 24,
            )
            again = f"Try again. {self.lesson.task}"
            canvas.text(
                again, (box.centerx, box.top + 58), theme.BODY, theme.GOLD, "centre", inner.width
            )

    def _play_out(self, outcome: Outcome) -> Script:
        for turn in outcome.turns:
            yield from self.playback.turn(turn)
            yield 0.3
        self.outcome = outcome
        self.app.audio.play(Sound.TIE if outcome.met else Sound.REFUSE)
        if outcome.met:
            done = self.app.settings.lessons_done | {self.lesson.key}
            self.app.change_settings(replace(self.app.settings, lessons_done=done))
        else:
            yield _TIME_TO_SEE
            self.app.audio.play(Sound.UNDO)
            self.board.show(self._position)

    def _hint(self) -> None:
        self.app.audio.play(Sound.HINT)
        self.placer.show_hint(self.lesson.solutions()[0])

    def _next(self) -> None:
        if self._lessons[self._index + 1 :]:
            self.app.stage.replace(LessonScene(self.app, self._lessons, self._index + 1))
        else:
            self.app.go.tile_selection()
