"""The list of lessons, with those that are done ticked off."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from pygame import FRect

from ...modes.lessons import LessonMode, load_lessons
from ...progress import Ledger
from ...rules import Position
from ...text import tr, translated
from ..feedback import Feedback
from ..input.intents import Intent
from ..input.labels import Prompt
from ..layout import REST, columns, grid, rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas, as_part
from ..table.drawing import draw_miniature
from ..widgets import Button, PagedList, Widget
from .navigator import Navigator
from .scene import Scene

_ACROSS, _DOWN = 3, 3
_all_lessons = cache(load_lessons)


@dataclass(kw_only=True)
class LessonCard(Button):
    number: int
    position: Position
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        _draw_card(canvas, self.rect, self.number, self.label, self.position, self.done, focused)


@as_part
def _draw_card(
    canvas: Canvas, box: FRect, number: int, name: str, position: Position, done: bool, lit: bool
) -> None:
    canvas.card(box, *((theme.GOLD, theme.RAISED) if lit else ()))
    frame, words = columns(box.inflate(-20, -20), (150, REST), gap=16)
    canvas.panel(frame, theme.NIGHT, None, radius=10)
    draw_miniature(canvas, frame.inflate(-24, -24), position)
    heading, title = rows(words, (40, REST), gap=-2)
    canvas.text(tr("Lesson {number}", number=number), heading.midleft, theme.SMALL, theme.MUTED)
    canvas.paragraph(name, title, theme.HEADING)
    if done:
        tick = shapes.Glyph(shapes.TICK, theme.MINT)
        canvas.shape(tick, (heading.right - 20, heading.centery), 13)


class LessonsScene(Scene):
    def __init__(self, go: Navigator, feedback: Feedback, ledger: Ledger) -> None:
        super().__init__(go, feedback)
        self._ledger = ledger
        self._lessons = _all_lessons()
        self._list = PagedList.of(range(len(self._lessons)), _ACROSS * _DOWN)

    def enter(self) -> None:
        self.form.focus = "back"
        for index, lesson in enumerate(self._lessons):
            if lesson.key not in self._ledger.progress.lessons_done:
                self._list.go_to(index // self._list.size)
                self.form.focus = f"lesson_{lesson.key}"
                break

    def widgets(self) -> Sequence[Widget]:
        places = grid(self.page.body, _ACROSS, _DOWN, gap=18)
        cards = [
            LessonCard(
                f"lesson_{lesson.key}",
                place,
                translated(lesson.title),
                partial(self._start, index),
                number=index + 1,
                position=lesson.position,
                done=lesson.key in self._ledger.progress.lessons_done,
            )
            for index, place in zip(self._list.items, places, strict=False)
            for lesson in [self._lessons[index]]
        ]
        return [*cards, self.back_button(), *self._list.buttons(self.page.foot)]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), *self._list.prompts()]

    def handle(self, intent: Intent) -> None:
        if not self._list.handle(intent, self.feedback):
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        done = sum(lesson.key in self._ledger.progress.lessons_done for lesson in self._lessons)
        remark = tr(
            "One tile each, three minutes in all. {done} of {total} done.",
            done=done,
            total=len(self._lessons),
        )
        self.draw_title(canvas, tr("Lessons"), remark)
        self._list.draw(canvas, self.page.foot)

    def _start(self, index: int) -> None:
        self.go.start(LessonMode(self._lessons, index, self._ledger).start())
