"""The list of lessons, with those that are done ticked off."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...lessons import load_lessons
from ...rules import Position
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..table.drawing import draw_miniature
from ..widgets import Button, Rows, side_by_side

if TYPE_CHECKING:
    from ..app import App

_COLUMNS = 3


@dataclass(kw_only=True)
class LessonCard(Button):
    number: int
    position: Position
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        card = self.rect
        canvas.panel(card, theme.RAISED if focused else theme.PANEL, radius=12)
        frame = FRect(card.left + 10, card.top + 10, 150, card.height - 20)
        canvas.panel(frame, theme.NIGHT, None, radius=10)
        draw_miniature(canvas, frame.inflate(-24, -24), self.position)
        words = FRect(
            frame.right + 16, card.top + 48, card.right - frame.right - 26, card.height - 54
        )
        canvas.text(f"Lesson {self.number}", (words.left, card.top + 30), theme.SMALL, theme.MUTED)
        canvas.paragraph(self.label, words, theme.LABEL)
        if self.done:
            canvas.shape(
                shapes.Glyph(shapes.TICK, theme.MINT), (card.right - 30, card.top + 30), 13
            )


class Lessons(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lessons = load_lessons()

    def enter(self) -> None:
        done = self.app.settings.lessons_done
        self.form.focus = next(
            (each.title for each in self._lessons if each.key not in done), "Back"
        )

    def widgets(self) -> Rows:
        page, lessons = self.page(), self._lessons
        pitch = 584 / max(-(-len(lessons) // _COLUMNS), 3)
        cards = []
        for index, lesson in enumerate(lessons):
            line = FRect(
                page.left, page.top + 76 + pitch * (index // _COLUMNS), page.width, pitch - 14
            )
            cards.append(
                LessonCard(
                    lesson.title,
                    side_by_side(line, _COLUMNS, gap=14)[index % _COLUMNS],
                    partial(self.app.go.lesson, lessons, index),
                    number=index + 1,
                    position=lesson.position,
                    done=lesson.key in self.app.settings.lessons_done,
                )
            )
        rows = [cards[start : start + _COLUMNS] for start in range(0, len(cards), _COLUMNS)]
        return [*rows, [self.back_button()]]

    def draw(self, canvas: Canvas) -> None:
        done = sum(lesson.key in self.app.settings.lessons_done for lesson in self._lessons)
        remark = f"One tile each, three minutes in all. {done} of {len(self._lessons)} done."
        self.draw_title(canvas, "Lessons", remark)
