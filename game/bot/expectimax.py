"""The search for two players with a bag."""

from __future__ import annotations

from math import ceil, floor

from .alpha_beta import BEYOND, AlphaBeta
from .board import BoardState, hand_of
from .cells import SOLID
from .search import PLY


class Expectimax(AlphaBeta):
    """An alpha-beta search that values a draw from the bag by the mean of its two outcomes."""

    def _value(self, state: BoardState, depth: int, alpha: int, beta: int) -> int:
        value_of = super()._value
        (probability, likelier), *other = self._board.draws(state)
        if not other:
            return value_of(likelier, depth, alpha, beta)
        # A player who holds enough of both patterns has the same moves whatever is drawn.
        turns_to_come = ceil(depth / PLY) // 2
        if min(hand_of(state.hands, 1 - state.seat)[:SOLID]) >= turns_to_come:
            self._guesses += 1
            return value_of(likelier, depth, alpha, beta)
        ((rest, second),) = other
        part = probability * value_of(likelier, depth, -BEYOND, BEYOND)
        window = floor((alpha - part) / rest), ceil((beta - part) / rest)
        return round(part + rest * value_of(second, depth, *window))
