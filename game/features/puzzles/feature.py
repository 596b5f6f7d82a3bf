"""The puzzles, as the rest of the game knows them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...play import Game
from ...text import Message, tr
from ...ui.entries import ProgressCard
from ...ui.feature import Feature, MenuEntry
from .calendar import Calendar
from .solver import SOLVER

if TYPE_CHECKING:
    from ...ui.scene import Context, Scene


def _lobby(context: Context, *above: Scene) -> None:
    """Every scene of the puzzles lies on the lobby, so that Back finds it as it was left."""
    from .scenes.lobby import PuzzlesScene

    lobbies = (scene for scene in context.stack.scenes if isinstance(scene, PuzzlesScene))
    context.stack.unwind(next(lobbies, None) or PuzzlesScene(context), *above)


def _daily_waits(context: Context) -> str:
    profile = context.profile
    solver = profile.roster.solo_player.part(SOLVER)
    return "" if solver.has_daily(profile.get(Calendar).now().date()) else tr("Today’s Daily")


class PuzzlesFeature(Feature):
    parts = (SOLVER,)
    entries = (MenuEntry("puzzles", Message("Puzzles"), _lobby, tag=_daily_waits),)

    def progress_card(self, context: Context) -> ProgressCard:
        from .scenes.trophies import draw_progress

        now = context.profile.get(Calendar).now()
        return ProgressCard(Message("Puzzles"), partial(draw_progress, now=now))

    def start(self, context: Context, game: Game) -> None:
        from .daily import Daily
        from .practice import Practice
        from .rush import RushMode
        from .scenes.puzzle import PuzzleScene
        from .scenes.rush import RushScene
        from .scenes.rush_over import RushOverScene
        from .second_try import SecondTry

        if isinstance(game.mode, RushMode):
            _lobby(context, RushScene(context, game, game.mode))
        elif isinstance(game.mode, SecondTry):  # Back returns to the Rush's result
            result = (scene for scene in context.stack.scenes if isinstance(scene, RushOverScene))
            _lobby(context, *result, PuzzleScene(context, game, game.mode))
        else:
            assert isinstance(game.mode, Practice | Daily)
            _lobby(context, PuzzleScene(context, game, game.mode))


FEATURE = PuzzlesFeature()
