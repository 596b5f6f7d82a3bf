"""The puzzles' menu entry, goals and card in Progress, and the start of a Rush."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...rules import Seat
from ...text import Message
from ...ui.entries import Goal, ProgressCard
from ...ui.feature import Feature, MenuEntry
from .calendar import Calendar
from .solver import SOLVER

if TYPE_CHECKING:
    from ...ui.scene import Context, Scene
    from .rush import RushGame


def _open_lobby(context: Context, *above: Scene) -> None:
    """Open the puzzles' menu with these scenes on top. One that is open keeps its focus."""
    from .scenes.lobby import PuzzlesScene

    lobbies = (scene for scene in context.stack.scenes if isinstance(scene, PuzzlesScene))
    context.stack.unwind(next(lobbies, None) or PuzzlesScene(context), *above)


def _start_daily(context: Context, name: str) -> None:
    from .daily import Daily
    from .scenes.puzzle import PuzzleScene

    _open_lobby(context, PuzzleScene(context, Daily(context.profile, name)))


class PuzzlesFeature(Feature["RushGame"]):
    """The puzzles. Only a Rush is started through the feature, as only it has a pause menu."""

    parts = (SOLVER,)
    entries = (MenuEntry("puzzles", Message("Puzzles"), _open_lobby),)

    def invitation(self, context: Context) -> Goal | None:
        """Offer the Daily to a player whose streak would end without it."""
        player, now = context.profile.roster.solo_player, context.profile.get(Calendar).now()
        solver = player.part(SOLVER)
        if solver.has_daily(now.date()) or not solver.streak(now).days:
            return None
        start = partial(_start_daily, context, player.name)
        return Goal(Message("Today’s puzzle"), Message("Keep your streak going"), start)

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal:
        """Suggest the Daily, or a Rush once the Daily is solved."""
        from .rush import Rush, RushGame

        solver = context.profile.ledger.progress.player(seat.name).part(SOLVER)
        if solver.has_daily(context.profile.get(Calendar).now().date()):
            return Goal(
                Message("Next goal: your best Rush"),
                Message("Solve all the puzzles that you can in three minutes"),
                lambda: context.start(RushGame(Rush(context.profile, seat.name))),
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

    def start(self, context: Context, game: RushGame) -> None:
        from .scenes.rush import RushScene

        _open_lobby(context, RushScene(context, game))


FEATURE = PuzzlesFeature()
