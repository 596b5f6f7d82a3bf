"""Starts a game of each kind of puzzle for a player."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from ...play import Game, Profile
from .collection import the_puzzles
from .daily import Daily
from .practice import Practice
from .rush import Rush


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class PuzzleLobby:
    """Its methods take a player's name, and enter that player if they are new."""

    def __init__(self, profile: Profile) -> None:
        self.ledger = profile.ledger
        self.now: Callable[[], datetime] = _local_time
        self._rng = profile.rng

    def practice(self, name: str) -> Game:
        return Practice(the_puzzles(), self.ledger.enrol(name), self.ledger).start()

    def daily(self, name: str) -> Game:
        return Daily(the_puzzles(), self.ledger.enrol(name), self.ledger, self.now()).start()

    def rush(self, name: str) -> Game:
        player, today = self.ledger.enrol(name), lambda: self.now().date()
        return Rush(the_puzzles(), player, self.ledger, self._rng, today).next_puzzle()
