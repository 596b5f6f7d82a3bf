"""The puzzles, as the rest of the game knows them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...play import Game
from ...text import Message
from ...ui.entries import ProgressCard
from ...ui.feature import Feature, MenuEntry
from .solver import SOLVER

if TYPE_CHECKING:
    from ...ui.scene import Context, Scene


def _lobby(context: Context, *above: Scene) -> None:
    """Every scene of the puzzles lies on the lobby, so that Back finds it as it was left."""
    from .scenes.lobby import PuzzlesScene

    lobbies = (scene for scene in context.stack.scenes if isinstance(scene, PuzzlesScene))
    context.stack.unwind(next(lobbies, None) or PuzzlesScene(context), *above)


class PuzzlesFeature(Feature):
    parts = (SOLVER,)
    entries = (MenuEntry("puzzles", Message("Puzzles"), _lobby),)

    def progress_card(self, context: Context) -> ProgressCard:
        from .lobby import PuzzleLobby
        from .scenes.trophies import draw_progress

        now = context.profile.get(PuzzleLobby).now()
        return ProgressCard(Message("Puzzles"), partial(draw_progress, now=now))

    def start(self, context: Context, game: Game) -> None:
        from .daily import Daily
        from .practice import Practice
        from .rush import RushMode
        from .scenes.puzzle import PuzzleScene
        from .scenes.rush import RushScene

        if isinstance(game.mode, RushMode):
            _lobby(context, RushScene(context, game, game.mode))
        else:
            assert isinstance(game.mode, Practice | Daily)
            _lobby(context, PuzzleScene(context, game, game.mode))


FEATURE = PuzzlesFeature()
