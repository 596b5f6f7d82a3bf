"""Where a player takes up the puzzles."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from random import Random

from ...play import Game
from ...progress import Ledger
from .collection import the_puzzles
from .daily import Daily
from .practice import Practice
from .rush import Rush


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class PuzzleRoom:
    """Players come by name, and are entered if they are new."""

    def __init__(self, ledger: Ledger, rng: Random) -> None:
        self.ledger = ledger
        self.now: Callable[[], datetime] = _local_time
        self._rng = rng

    def practice(self, name: str) -> Game:
        return Practice(the_puzzles(), self.ledger.enrol(name), self.ledger).start()

    def daily(self, name: str) -> Game:
        return Daily(the_puzzles(), self.ledger.enrol(name), self.ledger, self.now()).start()

    def rush(self, name: str) -> Game:
        player, today = self.ledger.enrol(name), lambda: self.now().date()
        return Rush(the_puzzles(), player, self.ledger, self._rng, today).next_puzzle()
