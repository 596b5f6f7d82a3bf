"""The base of the bots' searches, which deepen step by step until a budget is spent."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

from .board import MOVE_MASK, Board

PLY = 16
"""The depth of one move. Depth counts in parts of it, so a doubtful move can get a little less."""
TO_THE_END = 10**9
"""The depth that is stored for an exact value, which was searched to the end of the game."""
_NODES_PER_CHECK = 16


def never() -> bool:
    """Return False. It is the `cancelled` callback of work that cannot be cancelled."""
    return False


class Spent(Exception):
    """The exception that stops a search whose budget has run out, or which was cancelled."""


class Budget:
    """The limits on a search: its nodes, its time, and a callback that may cancel it.

    The nodes set the strength. The clock starts at once.
    """

    def __init__(
        self, nodes: float, seconds: float = inf, cancelled: Callable[[], bool] = never
    ) -> None:
        self.nodes = self._next_check = nodes
        self._deadline = time.perf_counter() + seconds
        self._cancelled = cancelled

    def spend(self, nodes: int = 1) -> None:
        """Use up so many nodes. Raises Spent if nodes or time run out, or if cancelled."""
        self.nodes -= nodes
        if self.nodes < self._next_check:
            if self.nodes < 0 or time.perf_counter() > self._deadline or self._cancelled():
                raise Spent
            self._next_check = max(0, self.nodes - _NODES_PER_CHECK)


class MoveRating(NamedTuple):
    """The leads and chances that a search predicts after one move."""

    leads: tuple[float, ...]
    """Each seat's expected final lead over its best rival, in hexagons."""
    chances: tuple[float, ...]
    """Each seat's expected share of the win."""
    exact: bool


class Search(ABC):
    """A search for the best of the given options in the board's first position.

    The options must come with the most promising first.
    """

    def __init__(self, board: Board, options: list[int], budget: Budget) -> None:
        self.best = options[0] & MOVE_MASK
        """The best move found so far."""
        self._board = board
        self._options = options
        self._spend = budget.spend
        self._guesses = 0
        """How often the network's guess has been used in place of a search.

        A value is exact if this did not rise while it was found.
        """

    def deepen(self, plies: int = 1) -> Iterator[int]:
        """Search ever deeper, yielding each depth, until the result is exact. Raises Spent."""
        for depth in count(2 * PLY, plies * PLY):
            guesses = self._guesses
            self._search_root(depth)
            yield depth
            if guesses == self._guesses:
                return

    def run(self, plies: int = 1) -> int:
        """Search until the budget is spent, `plies` deeper at a time, and return the best move."""
        with suppress(Spent):
            for _ in self.deepen(plies):
                pass
        return self.best

    def choose(self, leanings: Mapping[int, float]) -> int:
        """Search only the moves in `leanings`, and return the best with its leaning added.

        Each leaning is in hexagons, and is added to the move's lead.
        """
        seat = self._board.root.seat
        with suppress(Spent):
            for depth in count(2 * PLY, PLY):
                leads = {m: self.rate(m, depth).leads[seat] + leanings[m] for m in leanings}
                self.best = max(leads, key=leads.__getitem__)
        return self.best

    @abstractmethod
    def rate(self, move: int, depth: int) -> MoveRating:
        """Search one move as deeply as the best move at this depth, and rate it. Raises Spent."""

    @abstractmethod
    def _search_root(self, depth: int) -> None:
        """Search the first position to this depth, and update `best`."""
