"""All the lessons on one page, with those that the player has passed ticked off."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from ....rules import Position, load_record
from ....system.resources import ASSETS
from ....text import Message, tr, translated
from ....ui.layout import REST, grid, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.player_picker import PlayerPicker
from ....ui.scene import Context, Scene
from ....ui.table.drawing import draw_miniature
from ....ui.widgets import Button, Widget
from ...exercise import LEARNER
from ..chapters import GUIDE, PASSED, Chapter
from ..guided_game import GuidedGame
from ..lesson import Lesson
from ..mode import LessonMode
from ..reader import the_lessons

_ROWS = {Chapter.RULES: 2, Chapter.STRATEGY: 1}


class _Card(NamedTuple):
    key: str
    title: Message
    position: Position
    start: Callable[[], None]


@dataclass(kw_only=True)
class LessonCard(Button):
    position: Position
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, *((theme.GOLD, theme.RAISED) if focused else ()))
        frame, title = rows(self.rect.inflate(-18, -16), (REST, 50), gap=2)
        canvas.panel(frame, theme.NIGHT, None, radius=10)
        draw_miniature(canvas, frame.inflate(-64, -12), self.position)
        canvas.paragraph(self.label, title, theme.LABEL._replace(size=19), align="centre")
        if self.done:
            canvas.shape(shapes.Dot(theme.MINT), corner := Vector2(frame.topright) + (-14, 14), 24)
            canvas.shape(shapes.Glyph(shapes.TICK, theme.NIGHT), corner, 10)


class LessonsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._who = PlayerPicker(context, LEARNER)
        self._chapters = {chapter: self._cards_of(chapter) for chapter in Chapter}

    @property
    def _places(self) -> dict[Chapter, tuple[FRect, FRect]]:
        """Each chapter's heading and its cards."""
        first, rules, _, second, strategy = rows(self.page.body, (34, 332, 10, 34, REST), gap=0)
        return {Chapter.RULES: (first, rules), Chapter.STRATEGY: (second, strategy)}

    def enter(self) -> None:
        """Focus the next lesson that is not passed, from the one that was opened last."""
        passed, keys = self._who.player.part(PASSED), [GUIDE, *(e.key for e in the_lessons())]
        last = (self.form.focus or "").removeprefix("lesson_")
        onward = keys[keys.index(last) :] + keys if last in keys else keys
        self.form.focus = next((f"lesson_{key}" for key in onward if key not in passed), "back")

    def widgets(self) -> Sequence[Widget]:
        passed, cards = self._who.player.part(PASSED), []
        for chapter, lessons in self._chapters.items():
            down = _ROWS[chapter]
            places = grid(self._places[chapter][1], ceil(len(lessons) / down), down, gap=16)
            cards += [
                LessonCard(
                    f"lesson_{key}",
                    place,
                    translated(title),
                    start,
                    position=table,
                    done=key in passed,
                )
                for (key, title, table, start), place in zip(lessons, places, strict=False)
            ]
        who = self.page.foot.move_to(width=320, right=self.page.foot.right)
        return [*cards, self.back_button(), *self._who.choice(who)]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Lessons"))
        passed = self._who.player.part(PASSED)
        for chapter, lessons in self._chapters.items():
            done, total = sum(each.key in passed for each in lessons), len(lessons)
            if chapter is Chapter.RULES:
                words = tr("The rules: {done} of {total} done", done=done, total=total)
            else:
                words = tr("Strategy: {done} of {total} done", done=done, total=total)
            canvas.text(words, self._places[chapter][0].move(4, -5).midleft, theme.CAPTION)

    def _cards_of(self, chapter: Chapter) -> list[_Card]:
        """Return a chapter's lessons. The rules begin with the guided game."""
        lessons = [lesson for lesson in the_lessons() if lesson.chapter is chapter]
        cards = [
            _Card(each.key, each.title, each.position, partial(self._start, lessons, index))
            for index, each in enumerate(lessons)
        ]
        hexagon = load_record(ASSETS / "pictures" / "hexagon.hexagony").position()
        guide = _Card(GUIDE, Message("Learn to play"), hexagon, self._start_guide)
        return [guide, *cards] if chapter is Chapter.RULES else cards

    def _start(self, chapter: Sequence[Lesson], index: int) -> None:
        ledger = self.context.profile.ledger
        self.context.start(LessonMode(chapter, index, self._who.seat.name, ledger).start())

    def _start_guide(self) -> None:
        self.context.start(self.context.profile.get(GuidedGame).new_game())
