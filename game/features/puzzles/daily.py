"""The Daily: one puzzle for everybody on a date."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from ...play import Profile
from ...rules import Move
from ...system.worker import Job, Worker
from ...text import tr
from .calendar import Calendar
from .collection import Puzzle, the_puzzles
from .game import PuzzleGame, Standing
from .solver import Solver

_DAILY_POOL = 1000
"""How many of the file's first puzzles can be the Daily, so that new ones change no date's."""
# The Daily repeats after this many weeks. A level 3 bot solves 72% of Monday's puzzles at one try,
# and 45% of Sunday's.
_PER_WEEKDAY = 40


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """Return the Daily puzzle for a date.

    Mondays share the easiest forty, Tuesdays the next forty, and so on to Sunday.
    """
    ranked = sorted(puzzles[:_DAILY_POOL], key=lambda puzzle: puzzle.rating)
    band = ranked[day.weekday() * _PER_WEEKDAY :][:_PER_WEEKDAY]
    return sorted(band, key=lambda puzzle: puzzle.id)[day.toordinal() // 7 % len(band)]


class Daily(PuzzleGame):
    """Today's puzzle. It counts for the date on which it was begun, whatever help it takes."""

    def __init__(self, profile: Profile, name: str, puzzles: Sequence[Puzzle] = ()) -> None:
        """Choose today's puzzle for the named player, by default from the game's own puzzles."""
        self.begun = profile.get(Calendar).now()
        puzzle = daily_puzzle(puzzles or the_puzzles(), self.begun.date())
        super().__init__(puzzle, profile.ledger.enrol(name), profile.ledger)
        self._mark_seen()

    def briefing(self) -> str:
        return tr("You are Red. A hint does not break your streak, but it is counted.")

    def standing(self, solver: Solver) -> Standing:
        day = self.begun.date()
        return Standing(tr("Daily"), day, solver.streak(self.begun).words(), solver.has_daily(day))

    def hint(self, worker: Worker) -> Job[Move]:
        self._update(lambda solver: solver.with_hint(self.begun.date()))
        return super().hint(worker)

    def _count_try(self) -> None:
        if self.is_solved:
            self._update(lambda solver: solver.with_daily(self.begun))
