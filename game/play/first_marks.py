"""Explains each symbol on the table the first time that a player meets it."""

from __future__ import annotations

from collections.abc import Mapping

from ..analysis.marks import Mark, Tip
from ..progress import Roster
from ..rules import Colour, Seat
from .game import Game


class FirstMarks:
    """A picker of tips that explain the table's symbols, such as the plus, to a new player.

    It gives one tip at a time. A symbol counts as known once the player has moved after its tip.
    """

    def __init__(self, game: Game, roster: Roster) -> None:
        self._seats, self._roster = game.tree.setup.seats, roster
        self._read: set[str] = set()

    def tip(self, seat: Seat, seen: Mapping[Mark, Colour]) -> Tip | None:
        """Return the tip for the first of the marks on screen that is new to a person."""
        met = self._met(seat)
        mark = next((mark for mark in Mark if mark in seen and mark.key not in met), None)
        if not mark:
            return None
        self.note(mark)
        return Tip(mark.value, mark, seen[mark])

    def note(self, mark: Mark) -> None:
        """Note that a mark's tip has been shown, for `remember` to store."""
        self._read.add(mark.key)

    def remember(self, seat: Seat) -> None:
        """Store in a person's progress the marks that were just explained to them, as they move."""
        if new := self._read - self._met(seat):
            who = self._roster.learner_at(seat, self._seats)
            self._roster.ledger.update(lambda progress: progress.with_marks(who, new))
        self._read = set()

    def _met(self, seat: Seat) -> frozenset[str]:
        who = self._roster.learner_at(seat, self._seats)
        return self._roster.ledger.progress.marks_met.get(who, frozenset())
