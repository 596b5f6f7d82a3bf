"""What is known of a position: the value of every legal move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..bot.search import Rating
from ..rules import Cell, Move


class Value(NamedTuple):
    """What a move is expected to lead to, seat by seat."""

    chances: tuple[float, ...]
    """The share of the win. A draw counts as a part of one."""
    leads: tuple[float, ...]
    """The final lead over the best rival, in hexagons."""
    plies: int
    latest: Rating
    """What the deepest search found, which the next one is averaged with."""


@dataclass(frozen=True)
class Appraisal:
    """The values of a position's moves."""

    values: dict[Move, Value]
    """Every legal move with its value, the best first."""
    plies: int = 0
    """The full depth of the search. Only the leading moves, and those in `asked`, reach it."""
    nodes: int = 0
    """The nodes that have been searched for this position, in all."""
    asked: tuple[Move, ...] = ()
    """The moves on which somebody has asked for a verdict."""
    is_exact: bool = False
    """Whether every move's chances are proved: 1 for a win, 0.5 for a draw and 0 for a loss."""
    is_final: bool = False
    """Whether it has seen to the end of the game, so that no deeper look is possible."""

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def leaders(self, cells: int) -> list[Move]:
        """Return the best move on each of so many cells, the best first."""
        firsts: dict[Cell, Move] = {}
        for move in self.values:
            firsts.setdefault(move.cell, move)
        return [*firsts.values()][:cells]

    def is_checked(self, move: Move) -> bool:
        """Say whether a move has been searched to the full depth."""
        return self.values[move].plies >= self.plies


UNKNOWN = Appraisal({})
