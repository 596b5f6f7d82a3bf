"""The puzzles that were missed in a Rush, tried again with no clock and no rating."""

from __future__ import annotations

from functools import partial

from ...text import tr
from .game import PuzzleGame, Standing
from .rush import Rush
from .solver import Solver


class SecondTry(PuzzleGame):
    """Another try at the first puzzle that was missed in a Rush and is not solved yet."""

    def __init__(self, rush: Rush) -> None:
        super().__init__(rush.missed[0], rush.player, rush.profile.ledger)
        self._rush = rush
        self._later = len(rush.missed) - 1
        """How many missed puzzles come after this one."""
        self.next_game = partial(SecondTry, rush) if self._later else None

    def standing(self, solver: Solver) -> Standing:
        total = self._rush.answers.count(False)
        count = tr("{number} of {total}", number=total - self._later, total=total)
        return Standing(tr("Missed in the Rush"), count, [tr("Not rated")])

    def _count_try(self) -> None:
        if self.is_solved:
            self._rush.missed.remove(self.puzzle)
