"""After a Rush: the puzzles that were missed, with no clock and no rating."""

from __future__ import annotations

from ...play import Game, Offer
from ...text import Message
from ..exercise import Outcome
from .mode import PuzzleMode
from .rush import Rush


class SecondTry(PuzzleMode):
    """The first of the Rush's misses that is not solved yet."""

    def __init__(self, rush: Rush) -> None:
        super().__init__(rush.missed[0], rush.player, rush.ledger)
        self._rush = rush
        self.total = rush.answers.count(False)
        self.number = self.total - len(rush.missed) + 1

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if outcome.met:
            self._rush.missed.remove(self.puzzle)

    def offer(self, game: Game) -> Offer | None:
        if self.number == self.total:
            return None
        return Offer("next", Message("Next puzzle"), lambda: SecondTry(self._rush).start())
