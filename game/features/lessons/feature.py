"""The lessons, as the rest of the game knows them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...play import Game
from ...progress import Player
from ...progress.mistakes import MISTAKES
from ...text import Message
from ...ui.entries import Goal, Weakness
from ...ui.feature import Feature, MenuEntry
from ..free_play.mode import FreePlay
from .chapters import PASSED
from .guided_game import GuidedGame

if TYPE_CHECKING:
    from ...ui.scene import Context, Scene
    from .lesson import Lesson


def _lessons(context: Context) -> None:
    from .scenes.lessons import LessonsScene

    context.stack.push(LessonsScene(context))


class LessonsFeature(Feature):
    parts = (PASSED,)
    entries = (MenuEntry("lessons", Message("Lessons"), _lessons),)
    modes = (GuidedGame,)

    def invitation(self, context: Context) -> Goal | None:
        """Offer the guided game, until anybody has played anything."""
        profile, players = context.profile, context.profile.ledger.progress.everybody
        if profile.store.games.count() or any(player.has_played for player in players):
            return None
        return Goal(
            Message("Learn to play"),
            Message("A short game, with a guide"),
            lambda: context.start(profile.get(GuidedGame).new_game()),
        )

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

        if not isinstance(game.mode, LessonMode):
            super().start(context, game)
            return
        follows_one = isinstance(context.stack.top, LessonScene)
        show = context.stack.replace if follows_one else context.stack.push
        show(LessonScene(context, game, game.mode))

    def table(self, context: Context, game: Game) -> Scene:
        """Return the table of the guided game. Once it is over, there is nothing to guide."""
        from .scenes.guide import GuideScene

        return super().table(context, game) if game.is_finished else GuideScene(context, game)

    def go_on(self, context: Context, game: Game) -> None:
        context.open(FreePlay.id)


FEATURE = LessonsFeature()
