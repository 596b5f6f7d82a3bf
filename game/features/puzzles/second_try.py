"""After a Rush: the puzzles that were missed, with no clock and no rating."""

from __future__ import annotations

from collections.abc import Sequence

from ...play import Game, Offer
from ...progress import Ledger, Player
from ...text import Message
from .collection import Puzzle
from .mode import PuzzleMode


class SecondTry(PuzzleMode):
    def __init__(
        self, missed: Sequence[Puzzle], player: Player, ledger: Ledger, number: int = 1
    ) -> None:
        super().__init__(missed[number - 1], player, ledger)
        self.missed, self.number = missed, number

    def offer(self, game: Game) -> Offer | None:
        if self.number == len(self.missed):
            return super().offer(game)
        return Offer("next", Message("Next puzzle"), self._next)

    def _next(self) -> Game:
        return SecondTry(self.missed, self._player, self._ledger, self.number + 1).start()
