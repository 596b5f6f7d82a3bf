"""The lessons' menu entry, and the invitation to the guided game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play import Game
from ...text import Message
from ...ui.entries import Goal
from ...ui.feature import Feature, MenuEntry
from .chapters import PASSED
from .guided_game import GuidedGame

if TYPE_CHECKING:
    from ...ui.scene import Context
    from ...ui.scenes.play import PlayScene


def _lessons(context: Context) -> None:
    from .scenes.lessons import LessonsScene

    context.stack.push(LessonsScene(context))


class LessonsFeature(Feature[Game]):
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

    def table(self, context: Context, game: Game) -> PlayScene:
        """Return the scene for the guided game. Once it is over, that is the ordinary one."""
        from .scenes.guide import GuideScene

        return super().table(context, game) if game.is_finished else GuideScene(context, game)


FEATURE = LessonsFeature()
