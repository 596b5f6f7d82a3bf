"""What the two searches share: a budget, and deepening step by step until it is spent."""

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
"""Depth counts in parts of a ply, so that doubtful moves can be searched a little less."""
TO_THE_END = 10**9
"""The depth of a value that rests on no guess."""
_NODES_PER_CHECK = 16


def never() -> bool:
    return False


class Spent(Exception):
    """The search must stop now."""


class Budget:
    """Nodes set the strength. The clock, which starts at once, and the caller may cut it short."""

    def __init__(
        self, nodes: float, seconds: float = inf, cancelled: Callable[[], bool] = never
    ) -> None:
        self.nodes = self._next_check = nodes
        self._deadline = time.perf_counter() + seconds
        self._cancelled = cancelled

    def spend(self, nodes: int = 1) -> None:
        """Raises Spent."""
        self.nodes -= nodes
        if self.nodes < self._next_check:
            if self.nodes < 0 or time.perf_counter() > self._deadline or self._cancelled():
                raise Spent
            self._next_check = max(0, self.nodes - _NODES_PER_CHECK)


class Rating(NamedTuple):
    """What a search makes of one move."""

    leads: tuple[float, ...]
    """Each seat's expected final lead over its best rival, in hexagons."""
    chances: tuple[float, ...]
    """Each seat's expected share of the win."""
    exact: bool


class Search(ABC):
    """A search from the board's root among the options given, the most promising first."""

    def __init__(self, board: Board, options: list[int], budget: Budget) -> None:
        self.best = options[0] & MOVE_MASK
        """The best move so far."""
        self._board = board
        self._options = options
        self._spend = budget.spend
        self._guesses = 0
        """How often the network stood in for a search. Where it has not risen, a value is exact."""

    def deepen(self, plies: int = 1) -> Iterator[int]:
        """Search ever deeper, and give each depth, until the end is in sight. Raises Spent."""
        for depth in count(2 * PLY, plies * PLY):
            guesses = self._guesses
            self._search_root(depth)
            yield depth
            if guesses == self._guesses:
                return

    def run(self, plies: int = 1) -> int:
        """The best move that the budget can find, going so many plies deeper at each step."""
        with suppress(Spent):
            for _ in self.deepen(plies):
                pass
        return self.best

    def choose(self, leanings: Mapping[int, float]) -> int:
        """The best of a few moves, once each has its leaning, in hexagons, added to its lead."""
        seat = self._board.root.seat
        with suppress(Spent):
            for depth in count(2 * PLY, PLY):
                leads = {m: self.rate(m, depth).leads[seat] + leanings[m] for m in leanings}
                self.best = max(leads, key=leads.__getitem__)
        return self.best

    @abstractmethod
    def rate(self, move: int, depth: int) -> Rating:
        """Search one move as deeply as the favourite is searched at this depth. Raises Spent."""

    @abstractmethod
    def _search_root(self, depth: int) -> None:
        """Bring `best` up to this depth."""
