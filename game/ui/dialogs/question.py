"""The dialog that asks the player a yes-or-no question."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ...text import tr
from ..audio import Sound
from ..layout import FINGER, REST, columns, rows
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import READING_TIME, Context, Dialog
from ..widgets import Button, Widget


class Question(NamedTuple):
    """The words of a yes-or-no question, and what each answer does."""

    asks: str
    cost: str
    """The sentence under the question, which says what yes would mean."""
    answer: str
    """The label of the button for yes."""
    then: Callable[[], None]
    refusal: tuple[str, Callable[[], None]] | None = None
    """The label and the action of the button for no, if that is not a plain Cancel."""
    other: tuple[str, Callable[[], None]] | None = None
    """The label and the action of a third button, for a second way to say yes."""
    expects_yes: bool = False
    """Whether the focus starts on yes, which is right only where yes costs nothing."""


def ask(context: Context, question: Question) -> None:
    """Open a dialog that asks the question."""
    context.stack.push(QuestionScene(context, question))


class QuestionScene(Dialog):
    """A dialog that shows a question, with a button for each answer and the safer one first."""

    size = (700, 280)
    reading_time = READING_TIME

    def __init__(self, context: Context, question: Question) -> None:
        super().__init__(context)
        self._question = question
        self.form.focus = "agree" if question.expects_yes else None
        self._pointer, self._drop = context.devices.guard.pointer, 0

    @property
    def box(self) -> FRect:
        return super().box.move(0, self._drop)

    def layout(self, area: FRect, pixel: float) -> None:
        """Lay the dialog out, lower if a button would otherwise open under the pointer.

        A late click could press such a button by accident.
        """
        super().layout(area, pixel)
        if self._pointer and self._parts[2].inflate(FINGER, FINGER).collidepoint(self._pointer):
            self._drop += 2 * FINGER

    @property
    def _parts(self) -> list[FRect]:
        return rows(self.box.inflate(-64, -52), (48, REST, 54))

    def widgets(self) -> Sequence[Widget]:
        question = self._question
        refusal, otherwise = question.refusal or (tr("Cancel"), lambda: None)
        yeses = {"agree": (question.answer, question.then), "other": question.other}
        given = {key: answer for key, answer in yeses.items() if answer}
        no, *places = columns(self._parts[2], 1 + len(given))
        return [
            Button("cancel", no, refusal, partial(self._answer, otherwise), cue=Sound.BACK),
            *(
                Button(key, place, label, partial(self._answer, then))
                for (key, (label, then)), place in zip(given.items(), places, strict=True)
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        title, cost, _ = self._parts
        canvas.card(self.box, theme.GOLD if self._question.refusal else theme.ALARM)
        canvas.text(self._question.asks, title.center, theme.TYPED, theme.GOLD, "centre", title.w)
        canvas.paragraph(self._question.cost, cost.move(0, 6), align="centre")

    def _answer(self, then: Callable[[], None]) -> None:
        self.back()
        then()
