"""The modes that count for something, wired to one data folder."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from ..progress import Ledger, Roster, RunBook
from ..storage import Store
from .arcade import Arcade
from .free_play import FreePlay

if TYPE_CHECKING:
    from .puzzles import PuzzleRoom


class Club:
    """All that a launch has, less the window."""

    def __init__(self, store: Store, rng: Random) -> None:
        self.ledger, runs = Ledger(store), RunBook(store)
        self.roster = Roster(self.ledger, runs, store.settings)
        self.roster.refresh()
        self.free_play = FreePlay(store.games, store.settings, self.roster, rng)
        self.arcade = Arcade(self.free_play, self.ledger, runs, rng)
        self._rng = rng

    @cached_property
    def puzzles(self) -> PuzzleRoom:
        """Loaded when first wanted, which shortens the launch."""
        from .puzzles import PuzzleRoom

        return PuzzleRoom(self.ledger, self._rng)
