"""The list of lessons, with those that are done ticked off."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from pygame import FRect

from ....rules import Position
from ....text import tr, translated
from ....ui.layout import REST, columns, grid, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas, as_part
from ....ui.scene import Context, Scene
from ....ui.table.drawing import draw_miniature
from ....ui.widgets import Button, PagedList, Widget
from ..lesson import Lesson
from ..mode import LessonMode
from ..reader import load_lessons

_ACROSS, _DOWN = 3, 3
_all_lessons = cache(load_lessons)


@dataclass(kw_only=True)
class LessonCard(Button):
    heading: str
    position: Position
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        _draw_card(canvas, self.rect, self.heading, self.label, self.position, self.done, focused)


@as_part
def _draw_card(
    canvas: Canvas, box: FRect, heading: str, name: str, position: Position, done: bool, lit: bool
) -> None:
    canvas.card(box, *((theme.GOLD, theme.RAISED) if lit else ()))
    frame, words = columns(box.inflate(-20, -20), (150, REST), gap=16)
    canvas.panel(frame, theme.NIGHT, None, radius=10)
    draw_miniature(canvas, frame.inflate(-24, -24), position)
    top, title = rows(words, (40, REST), gap=-2)
    canvas.text(heading, top.midleft, theme.SMALL, theme.MUTED)
    canvas.paragraph(name, title, theme.HEADING)
    if done:
        tick = shapes.Glyph(shapes.TICK, theme.MINT)
        canvas.shape(tick, (top.right - 20, top.centery), 13)


class LessonsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ledger = context.profile.ledger
        self._lessons = _all_lessons()
        self._chapters = {
            kind: [lesson for lesson in self._lessons if lesson.is_strategy == kind]
            for kind in (False, True)
        }
        self._pages = [
            chapter[start : start + _ACROSS * _DOWN]
            for chapter in self._chapters.values()
            for start in range(0, len(chapter), _ACROSS * _DOWN)
        ]
        self.listing: PagedList[list[Lesson]] = PagedList.of(self._pages, 1)

    def enter(self) -> None:
        """Focus the first lesson that is not done, preferring the chapter on show."""
        self.form.focus = "back"
        for lesson in (*self._chapter, *self._lessons):
            if not self._is_done(lesson):
                self.listing.go_to([lesson in page for page in self._pages].index(True))
                self.form.focus = f"lesson_{lesson.key}"
                break

    def widgets(self) -> Sequence[Widget]:
        places = grid(self.page.body, _ACROSS, _DOWN, gap=18)
        cards = [
            LessonCard(
                f"lesson_{lesson.key}",
                place,
                translated(lesson.title),
                partial(self._start, lesson),
                heading=self._heading(lesson),
                position=lesson.position,
                done=self._is_done(lesson),
            )
            for lesson, place in zip(self.listing.items[0], places, strict=False)
        ]
        return [*cards, self.back_button(), *self.listing.buttons(self.page.foot)]

    def draw(self, canvas: Canvas) -> None:
        chapter = self._chapter
        done, total = sum(map(self._is_done, chapter)), len(chapter)
        if chapter[0].is_strategy:
            remark = tr(
                "Strategy: plan a few tiles ahead, as the top bot does. {done} of {total} done.",
                done=done,
                total=total,
            )
        else:
            remark = tr(
                "The rules: one tile each, three minutes in all. {done} of {total} done.",
                done=done,
                total=total,
            )
        self.draw_title(canvas, tr("Lessons"), remark)
        self.listing.draw(canvas, self.page.foot)

    @property
    def _chapter(self) -> list[Lesson]:
        """The lessons of the chapter that is on show."""
        return self._chapters[self.listing.items[0][0].is_strategy]

    def _heading(self, lesson: Lesson) -> str:
        number = [each.key for each in self._chapter].index(lesson.key) + 1
        if lesson.is_strategy:
            return tr("Strategy {number}", number=number)
        return tr("Lesson {number}", number=number)

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.key in self._ledger.progress.lessons_done

    def _start(self, lesson: Lesson) -> None:
        self.context.start(
            LessonMode(self._lessons, self._lessons.index(lesson), self._ledger).start()
        )
