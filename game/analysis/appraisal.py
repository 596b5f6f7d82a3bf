"""The result of analysing a position: the value of every legal move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..bot.search import MoveRating
from ..rules import Cell, Move


class Value(NamedTuple):
    """The expected outcome of a move, for each seat."""

    chances: tuple[float, ...]
    """Each seat's expected share of the win. A draw counts as a part of one."""
    leads: tuple[float, ...]
    """Each seat's expected final lead over its best rival, in hexagons."""
    plies: int
    latest: MoveRating
    """The result of the move's deepest search, which the next search is averaged with."""


@dataclass(frozen=True)
class Appraisal:
    """The values of all the legal moves in one position, and how deeply they were searched."""

    values: dict[Move, Value]
    """Every legal move with its value, the best first."""
    plies: int = 0
    """The full depth of the search. Only the leading moves, and those in `asked`, reach it."""
    nodes: int = 0
    """The number of nodes that have been searched for this position, in all."""
    asked: tuple[Move, ...] = ()
    """The moves on which somebody has asked for a verdict."""
    is_exact: bool = False
    """Whether every move's chances are proved: 1 for a win, 0.5 for a draw and 0 for a loss."""
    is_final: bool = False
    """Whether the search has reached the end of the game, so that it can go no deeper."""

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def leaders(self, cells: int) -> list[Move]:
        """Return the best move on each of the best `cells` cells, the best first."""
        firsts: dict[Cell, Move] = {}
        for move in self.values:
            firsts.setdefault(move.cell, move)
        return [*firsts.values()][:cells]

    def is_checked(self, move: Move) -> bool:
        """Say whether a move has been searched to the full depth."""
        return self.values[move].plies >= self.plies


UNKNOWN = Appraisal({})
