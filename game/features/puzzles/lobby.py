"""Starts a game of each kind of puzzle for a player."""

from __future__ import annotations

from ...play import Game, Profile
from .calendar import Calendar
from .collection import the_puzzles
from .daily import Daily
from .practice import Practice
from .rush import Rush


class PuzzleLobby:
    """Its methods take a player's name, and enter that player if they are new."""

    def __init__(self, profile: Profile) -> None:
        self.ledger = profile.ledger
        self.calendar = profile.get(Calendar)
        self._rng = profile.rng

    def practice(self, name: str) -> Game:
        return Practice(the_puzzles(), self.ledger.enrol(name), self.ledger).start()

    def daily(self, name: str) -> Game:
        return Daily(
            the_puzzles(), self.ledger.enrol(name), self.ledger, self.calendar.now()
        ).start()

    def rush(self, name: str) -> Game:
        player, today = self.ledger.enrol(name), lambda: self.calendar.now().date()
        return Rush(the_puzzles(), player, self.ledger, self._rng, today).next_puzzle()
