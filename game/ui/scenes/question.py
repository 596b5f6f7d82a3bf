"""A question with two answers, the safer one first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..layout import REST, columns, rows
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Button, Widget
from .navigator import Navigator, Question
from .scene import Scene


class QuestionScene(Scene):
    overlay = True

    def __init__(self, go: Navigator, feedback: Feedback, question: Question) -> None:
        super().__init__(go, feedback)
        self._question = question

    @property
    def _box(self) -> FRect:
        return FRect(0, 0, 660, 270).move_to(center=self.area.center)

    @property
    def _parts(self) -> list[FRect]:
        return rows(self._box.inflate(-64, -52), (48, REST, 54))

    def widgets(self) -> Sequence[Widget]:
        (no, yes), question = columns(self._parts[2], 2), self._question
        refusal, otherwise = question.refusal or (tr("Cancel"), lambda: None)
        return [
            Button("cancel", no, refusal, partial(self._answer, otherwise), cue=Sound.BACK),
            Button("agree", yes, question.answer, partial(self._answer, question.then)),
        ]

    def draw(self, canvas: Canvas) -> None:
        title, cost, _ = self._parts
        canvas.card(self._box, theme.GOLD if self._question.refusal else theme.ALARM)
        canvas.text(self._question.asks, title.center, theme.TYPED, theme.GOLD, "centre", title.w)
        canvas.paragraph(self._question.cost, cost.move(0, 6), align="centre")

    def _answer(self, then: Callable[[], None]) -> None:
        self.back()
        then()
