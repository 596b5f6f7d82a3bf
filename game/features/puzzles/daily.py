"""The Daily: one puzzle for everybody on a date."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime

from ...play import Game
from ...progress import Ledger, Player
from ..exercise import Outcome
from .collection import PLAINEST, Puzzle
from .mode import PuzzleMode

_CALENDAR = 1000
"""The Daily comes from only so many lines of the file, so that new puzzles change no date's."""


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    worthy = [puzzle for puzzle in puzzles[:_CALENDAR] if puzzle.goal != PLAINEST]
    return worthy[day.toordinal() % len(worthy)]


class Daily(PuzzleMode):
    """It counts for the date on which it was begun, however many tries and hints it takes."""

    def __init__(
        self, puzzles: Sequence[Puzzle], player: Player, ledger: Ledger, begun: datetime
    ) -> None:
        super().__init__(daily_puzzle(puzzles, begun.date()), player, ledger)
        self.begun = begun

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if outcome.met:
            self._keep(lambda solver: solver.with_daily(self.begun))
