"""The scene of one lesson, in which the learner tries moves until the task is done."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from ....analysis.threats import room_of
from ....rules import Turn
from ....text import Message, tr, translated
from ....ui.layout import REST, columns, rows
from ....ui.motion import Script
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context
from ....ui.table.annotations import draw_number
from ....ui.widgets import Widget
from ...exercise import LEARNER, RIVAL
from ...exercise.scenes.exercise import ExerciseScene
from ...free_play.mode import FreePlay
from ..chapters import Chapter
from ..checks import CHECKS
from ..game import LessonGame
from ..lesson import Lesson
from ..reader import lessons_in

_TIME_TO_FOLLOW = 0.6
"""The pause, in seconds, before each reply in a lesson of several moves."""
_MISSES_BEFORE_HELP = 2


class LessonScene(ExerciseScene):
    """The scene in which the player with the given name takes one lesson."""

    def __init__(self, context: Context, lesson: Lesson, name: str) -> None:
        game = LessonGame(lesson, name, context.profile.ledger)
        super().__init__(context, game, context.table(game, you=LEARNER))
        chapter = lessons_in(lesson.chapter)
        number = chapter.index(lesson) + 1
        self._next = next(iter(chapter[number:]), None)
        self.next_label = Message("Next lesson") if self._next else Message("Play a game")
        self.lesson = lesson
        self._name = name
        if lesson.chapter is Chapter.RULES:  # whose first lesson is the guided game
            self._count = Message(
                "Lesson {number} of {total}", number=number + 1, total=len(chapter) + 1
            )
        else:
            self._count = Message("Strategy {number} of {total}", number=number, total=len(chapter))
        self._misses = 0

    @property
    def _parts(self) -> list[FRect]:
        """The places of the lesson's text, the table and the task."""
        return rows(self.middle.inflate(-16, -12), (122, REST, 84), gap=12)

    def table_area(self) -> FRect:
        return self._parts[1]

    def widgets(self) -> Sequence[Widget]:
        _, place = columns(self._parts[2].inflate(-32, -32), (REST, 216))
        return [*super().widgets(), *([self.next_button(place)] if self.passed else [])]

    def go_on(self) -> None:
        """Open the next lesson. A chapter ends in a game, so no beginner is led into strategy."""
        if self._next:
            self.stack.replace(LessonScene(self.context, self._next, self._name))
        else:
            self.context.open(FreePlay.id)

    def take_back(self) -> None:
        super().take_back()
        self._misses += 1

    def begin_turn(self) -> None:
        super().begin_turn()
        if self._misses >= _MISSES_BEFORE_HELP:
            self.ask_hint()

    def play_turn(self, turns: Sequence[Turn], nth: int) -> Script:
        yield _TIME_TO_FOLLOW if nth and self.lesson.to_force else 0
        yield from self.table.playback.turn(turns)
        yield 0.3

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.fresh_cells, marks=self._draw_room)
        brief, _, task = self._parts
        canvas.card(brief)
        _, title, text = rows(brief.inflate(-48, 0), (8, 44, 60), gap=0)
        canvas.text(translated(self.lesson.title), title.midleft, theme.HEADING, theme.GOLD)
        canvas.text(translated(self._count), title.midright, theme.SMALL, theme.MUTED, "right")
        canvas.paragraph(translated(self.lesson.text), text)
        self._draw_task(canvas, task)

    def _draw_room(self, canvas: Canvas) -> None:
        """Draw a number on each cell that Blue would have left, in a lesson on cramping Blue."""
        if CHECKS["cramp"] in self.lesson.checks:
            position, move = self.table.shown.marked, self.table.placer.move
            room = room_of(position.play(move) if move else position, RIVAL)
            for number, cell in enumerate(sorted(room), 1):
                draw_number(canvas, self.table.view, cell, number, canvas.palette.tint(RIVAL))

    def _draw_task(self, canvas: Canvas, box: FRect) -> None:
        """Draw the card under the table, with the task or the verdict on the last try."""
        outcome, task = self.outcome, translated(self.task)
        if self.shows_why:
            task = tr("Watch what would follow…")
        ink = theme.GOLD if outcome is None else theme.ALARM if outcome.is_wrong else theme.MINT
        canvas.card(box, ink)
        inner = box.inflate(-48, -24)
        if outcome is None:
            canvas.text(task, box.center, theme.LABEL, ink, "centre", inner.width)
        elif outcome.met:
            canvas.paragraph(translated(outcome.sentence), columns(inner, (REST, 214))[0], ink=ink)
        else:
            first, second = rows(inner, 2, gap=2)
            sentence = translated(outcome.sentence)
            again = tr("Try again. {task}", task=task) if outcome.is_wrong else task
            canvas.text(sentence, first.center, theme.BODY, ink, "centre", inner.width + 24)
            canvas.text(again, second.center, theme.BODY, theme.GOLD, "centre", inner.width)
