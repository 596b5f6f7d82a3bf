"""The Daily: one puzzle for everybody on a date."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime

from ...play import Game
from ...progress import Ledger, Player
from ...rules import Move
from ...system.worker import Job, Worker
from ..exercise import Outcome
from .collection import Puzzle
from .mode import PuzzleMode

_CALENDAR = 1000
"""The Daily comes from only so many lines of the file, so that new puzzles change no date's."""
_TO_A_WEEKDAY = 40


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """Mondays share the easiest forty, Tuesdays the next forty, and so on to Sunday."""
    ranked = sorted(puzzles[:_CALENDAR], key=lambda puzzle: puzzle.rating)
    band = ranked[day.weekday() * _TO_A_WEEKDAY :][:_TO_A_WEEKDAY]
    return sorted(band, key=lambda puzzle: puzzle.id)[day.toordinal() // 7 % len(band)]


class Daily(PuzzleMode):
    """It counts for the date on which it was begun, however many tries and hints it takes."""

    def __init__(
        self, puzzles: Sequence[Puzzle], player: Player, ledger: Ledger, begun: datetime
    ) -> None:
        super().__init__(daily_puzzle(puzzles, begun.date()), player, ledger)
        self.begun = begun
        self._see()

    def hint(self, game: Game, worker: Worker) -> Job[Move]:
        self._keep(lambda solver: solver.with_hint(self.begun.date()))
        return super().hint(game, worker)

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if outcome.met:
            self._keep(lambda solver: solver.with_daily(self.begun))
