"""The screen that lists the lessons, with those that the player has passed ticked off."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from pygame import FRect, Vector2

from ....rules import Position, load_record
from ....system.resources import ASSETS
from ....text import tr, translated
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
from ..reader import lessons_in, load_lessons
from .lesson import LessonScene


@dataclass(kw_only=True)
class LessonCard(Button):
    """The button for one lesson, with a picture of its table and a tick once it is passed."""

    position: Position
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, *((theme.GOLD, theme.RAISED) if focused else ()))
        frame, title = rows(self.rect.inflate(-18, -16), (REST, 50), gap=2)
        canvas.panel(frame, theme.NIGHT, None, radius=10)
        draw_miniature(canvas, frame.inflate(-64, -12), self.position)
        canvas.paragraph(self.label, title, theme.LABEL._replace(size=19), align="centre")
        if self.done:
            canvas.shape(shapes.dot(theme.MINT), corner := Vector2(frame.topright) + (-14, 14), 24)
            canvas.shape(shapes.glyph(shapes.TICK, theme.NIGHT), corner, 10)


class LessonsScene(Scene):
    """The screen that lists every lesson, beginning with the guided game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._who = PlayerPicker(context, LEARNER)
        self._guide_picture = load_record(ASSETS / "pictures" / "hexagon.hexagony").position()

    @property
    def _parts(self) -> list[FRect]:
        """The places of the heading and the cards of the rules, and then those of strategy."""
        first, rules, _, second, strategy = rows(self.page.body, (34, 332, 10, 34, REST), gap=0)
        return [first, rules, second, strategy]

    def enter(self) -> None:
        """Focus the next lesson that is not passed, counting from the one that was opened last."""
        passed, keys = self._who.player.part(PASSED), [GUIDE, *(e.key for e in load_lessons())]
        last = (self.form.focus or "").removeprefix("lesson_")
        onward = keys[keys.index(last) :] + keys if last in keys else keys
        self.form.focus = next((f"lesson_{key}" for key in onward if key not in passed), "back")

    def widgets(self) -> Sequence[Widget]:
        rules, strategy = lessons_in(Chapter.RULES), lessons_in(Chapter.STRATEGY)
        first, *others = grid(self._parts[1], ceil((len(rules) + 1) / 2), 2, gap=16)
        guide = LessonCard(
            f"lesson_{GUIDE}",
            first,
            tr("Learn to play"),
            self._start_guide,
            position=self._guide_picture,
            done=GUIDE in self._who.player.part(PASSED),
        )
        who = self.page.foot.move_to(width=320, right=self.page.foot.right)
        return [
            guide,
            *map(self._card, rules, others),
            *map(self._card, strategy, grid(self._parts[3], len(strategy), 1, gap=16)),
            self.back_button(),
            *self._who.choice(who),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Lessons"))
        rules, strategy = self._ticks(Chapter.RULES, GUIDE), self._ticks(Chapter.STRATEGY)
        headings = (
            tr("The rules: {done} of {total} done", done=sum(rules), total=len(rules)),
            tr("Strategy: {done} of {total} done", done=sum(strategy), total=len(strategy)),
        )
        for words, place in zip(headings, self._parts[::2], strict=True):
            canvas.text(words, place.move(4, -5).midleft, theme.CAPTION)

    def _ticks(self, chapter: Chapter, *more_keys: str) -> list[bool]:
        """Return whether the player has passed each lesson of a chapter."""
        keys = (*more_keys, *(lesson.key for lesson in lessons_in(chapter)))
        return [key in self._who.player.part(PASSED) for key in keys]

    def _card(self, lesson: Lesson, place: FRect) -> LessonCard:
        return LessonCard(
            f"lesson_{lesson.key}",
            place,
            translated(lesson.title),
            lambda: self.stack.push(LessonScene(self.context, lesson, self._who.seat.name)),
            position=lesson.position,
            done=lesson.key in self._who.player.part(PASSED),
        )

    def _start_guide(self) -> None:
        self.context.start(self.context.profile.get(GuidedGame).new_game())
