"""The puzzles, as the rest of the game knows them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...play import Game
from ...rules import Seat
from ...text import Message
from ...ui.entries import Goal, ProgressCard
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


def _start_daily(context: Context, name: str) -> None:
    from .lobby import PuzzleLobby

    context.start(context.profile.get(PuzzleLobby).daily(name))


class PuzzlesFeature(Feature):
    parts = (SOLVER,)
    entries = (MenuEntry("puzzles", Message("Puzzles"), _lobby),)

    def invitation(self, context: Context) -> Goal | None:
        """Offer the Daily to a player whose streak would end without it."""
        player, now = context.profile.roster.solo_player, context.profile.get(Calendar).now()
        solver = player.part(SOLVER)
        if solver.has_daily(now.date()) or not solver.streak(now).days:
            return None
        start = partial(_start_daily, context, player.name)
        return Goal(Message("Today’s puzzle"), Message("Keep your streak going"), start)

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal:
        """Name the Daily, and once that is solved, a Rush."""
        from .lobby import PuzzleLobby

        lobby = context.profile.get(PuzzleLobby)
        solver = lobby.ledger.progress.player(seat.name).part(SOLVER)
        if solver.has_daily(lobby.calendar.now().date()):
            return Goal(
                Message("Next goal: your best Rush"),
                Message("Solve all the puzzles that you can in three minutes"),
                lambda: context.start(lobby.rush(seat.name)),
            )
        return Goal(
            Message("Next goal: today’s puzzle"),
            Message("Solve one every day to build a streak"),
            partial(_start_daily, context, seat.name),
        )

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
