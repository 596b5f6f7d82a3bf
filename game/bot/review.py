"""What each move of a game cost, and who was expected to win after it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ..rules import Colour, Move, Position, Turn
from .baselines import greedy_move
from .player import never

MISTAKE = 1.0
"""The least cost, in hexagons, that counts as a real mistake."""
MARKS_EACH = 3


@dataclass(frozen=True)
class Judgement:
    chances: tuple[float, ...]
    """Each seat's expected share of the win after the move played."""
    best: Move
    cost: float
    """Hexagons lost against the best move."""

    def reason(self, names: Mapping[Colour, str]) -> str | None:
        """What the move did wrong, where the search proves it: "gave Blue a hexagon"."""
        return "missed a hexagon" if self.cost else None


def judge(position: Position, move: Move, cancelled: Callable[[], bool] = never) -> Judgement:
    """Compare a move with the one that scores most at once."""
    best = greedy_move(position, Random(0))
    made = [
        sum(h.colour is position.mover for h in position.table.hexagons_awaiting(cell))
        for cell in (best.cell, move.cell)
    ]
    odds = [2.0**score.hexagons for score in position.scores]
    return Judgement(tuple(odd / sum(odds) for odd in odds), best, max(0, made[0] - made[1]))


def costliest(turns: Sequence[Turn], judgements: Sequence[Judgement | None]) -> list[int]:
    """The indices, ascending, of each player's up to three costliest real mistakes."""
    mistakes: dict[Colour, list[tuple[float, int]]] = {}
    for index, (turn, judgement) in enumerate(zip(turns, judgements, strict=False)):
        if judgement is not None and judgement.cost >= MISTAKE:
            mistakes.setdefault(turn.mover, []).append((-judgement.cost, index))
    return sorted(index for own in mistakes.values() for _, index in sorted(own)[:MARKS_EACH])
