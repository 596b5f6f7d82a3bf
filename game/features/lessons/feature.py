"""The lessons, as the rest of the game knows them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...play import Game
from ...progress import Player
from ...progress.mistakes import MISTAKES
from ...text import Message, tr
from ...ui.entries import Weakness
from ...ui.feature import Feature, MenuEntry
from ..free_play.mode import FreePlay
from .chapters import PASSED, is_new

if TYPE_CHECKING:
    from ...ui.scene import Context
    from .lesson import Lesson


def _lessons(context: Context) -> None:
    from .scenes.lessons import LessonsScene

    context.stack.push(LessonsScene(context))


def _start_here(context: Context) -> str:
    player = context.profile.roster.solo_player
    return tr("New? Start here") if is_new(player) else ""


class LessonsFeature(Feature):
    parts = (PASSED,)
    entries = (MenuEntry("lessons", Message("Lessons"), _lessons, tag=_start_here),)

    def weaknesses(self, context: Context, player: Player) -> list[Weakness]:
        from .mode import LessonMode
        from .reader import the_lessons
        from .remedies import remedies

        def study(lesson: Lesson) -> None:
            chapter = [each for each in the_lessons() if each.chapter is lesson.chapter]
            ledger = context.profile.ledger
            context.start(LessonMode(chapter, chapter.index(lesson), player.name, ledger).start())

        return [
            Weakness(lesson.mistake, times, lesson.title, partial(study, lesson))
            for lesson, times in remedies(player.part(MISTAKES))
        ]

    def start(self, context: Context, game: Game) -> None:
        from .mode import LessonMode
        from .scenes.lesson import LessonScene

        assert isinstance(game.mode, LessonMode)
        follows_one = isinstance(context.stack.top, LessonScene)
        show = context.stack.replace if follows_one else context.stack.push
        show(LessonScene(context, game, game.mode))

    def go_on(self, context: Context, game: Game) -> None:
        context.open(FreePlay.id)


FEATURE = LessonsFeature()
