"""The alpha-beta search, for two players. `expectimax` adds the draws from a bag.

A value is the final lead of the seat to move. The bonus counts so that a lead above zero is a
win by the rules, so the greatest lead is the best result first and the best margin second.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping

from .board import MOVE_BITS, MOVE_MASK, Board, BoardState
from .chances import chances
from .network import HEXAGON
from .search import PLY, TO_THE_END, Budget, MoveRating, Search

BEYOND = 100 * HEXAGON
_GAP_PER_PLY = 40
"""How much worse than the best a move must look to be searched one ply less deeply."""
_LESS_PER_RANK = PLY // 8
"""The depth that a move's search loses for each move that was tried before it."""
_SURPRISE = 40
_SURPRISE_PER_PLY = 20
"""How much further from the network's guess a search may end, for each ply of depth.

It is added to `_SURPRISE`. A guess that lies further than that from the window is accepted with no
search. The allowance grows with the depth, so in the end nothing is left out.
"""


class _Transposition:
    """An entry in the transposition table: a state's options, and what its last search found."""

    __slots__ = ("at_least", "at_most", "best", "depth", "options")

    def __init__(self, options: list[int]) -> None:
        self.options = array("q", options)
        self.best = 0
        self.depth = 0
        self.at_least, self.at_most = -BEYOND, BEYOND


class AlphaBeta(Search):
    """A search for two players with no bag, by alpha-beta with a transposition table."""

    def __init__(self, board: Board, options: list[int], budget: Budget) -> None:
        super().__init__(board, options, budget)
        self._root = _Transposition(options)
        self._table = {board.root.key: self._root}
        self._leanings: dict[int, int] = {}

    def lean(self, leanings: Mapping[int, float]) -> None:
        """Bias the search's choice of move, so that a bot does not always play the same game.

        `leanings` has, for every move at the root, the hexagons to add to its value.
        """
        options = []
        for option in self._root.options:
            move = option & MOVE_MASK
            leaning = round(leanings[move] * HEXAGON)
            self._leanings[self._board.play(self._board.root, move).signature] = leaning
            # The guess leans too, or a favoured move could be pruned before it is searched.
            options.append(option - (leaning << MOVE_BITS))
        self._root.options = array("q", sorted(options))

    def rate(self, move: int, depth: int) -> MoveRating:
        board, guesses = self._board, self._guesses
        after = board.play(board.root, move)
        lead = -self._value(after, depth - PLY, -BEYOND, BEYOND)
        exact = guesses == self._guesses
        finals = (0, lead) if board.root.seat else (lead, 0)
        leads = (finals[0] - finals[1]) / HEXAGON, (finals[1] - finals[0]) / HEXAGON
        return MoveRating(leads, chances(finals, 0 if exact else board.tiles_left), exact)

    def _search_root(self, depth: int) -> None:
        try:
            self._value(self._board.root, depth, -BEYOND, BEYOND)
        finally:
            self.best = self._root.options[self._root.best] & MOVE_MASK

    def _value(self, state: BoardState, depth: int, alpha: int, beta: int) -> int:
        board = self._board
        self._spend(board.node_cost)
        key = state.key
        node = self._table.get(key)
        if node is None:
            node = self._table[key] = _Transposition(board.options(state))
        elif node.depth >= depth and (
            node.at_least >= beta or node.at_most <= alpha or node.at_least == node.at_most
        ):
            self._guesses += node.depth != TO_THE_END
            return node.at_most if node.at_most <= alpha else node.at_least
        options = node.options
        if not options:
            return self._value_of_skip(state, depth, alpha, beta)
        top = -(options[0] >> MOVE_BITS)
        surprise = _SURPRISE + _SURPRISE_PER_PLY * depth // PLY
        if depth <= PLY or top - surprise >= beta:
            self._guesses += 1
            return top

        floor, best, guesses = alpha, -BEYOND, self._guesses
        favourite = node.best
        value_of = self._value_with_leaning if node is self._root else self._value
        for tried in range(len(options)):
            index = favourite if not tried else tried - (tried <= favourite)
            option = options[index]
            guess = -(option >> MOVE_BITS)
            left = depth - PLY
            if tried:
                left -= (top - guess) * PLY // _GAP_PER_PLY + _LESS_PER_RANK * tried
            hopeless = guess + (surprise if left > 0 else 0) <= alpha
            # The rest look worse still, unless this is the favourite, tried out of its turn.
            if hopeless and (tried or not index):
                self._guesses += 1
                best = max(best, guess)
                break
            after = board.play(state, option & MOVE_MASK)
            if tried:
                value = -value_of(after, left, -alpha - 1, -alpha)
                if value > alpha and left < depth - PLY and depth > 2 * PLY:
                    value = -value_of(after, depth - PLY, -alpha - 1, -alpha)
            if not tried or alpha < value < beta:
                value = -value_of(after, depth - PLY, -beta, -alpha)
            if value > best:
                best = value
                if value > alpha:
                    alpha, node.best = value, index
                    if value >= beta:
                        break
        node.depth = TO_THE_END if guesses == self._guesses else depth
        node.at_least = best if best > floor else -BEYOND
        node.at_most = best if best < beta else BEYOND
        return best

    def _value_with_leaning(self, state: BoardState, depth: int, alpha: int, beta: int) -> int:
        leaning = self._leanings.get(state.signature, 0)
        return self._value(state, depth, alpha + leaning, beta + leaning) - leaning

    def _value_of_skip(self, state: BoardState, depth: int, alpha: int, beta: int) -> int:
        after = self._board.skip(state)
        if self._board.options(after):
            return -self._value(after, depth, -beta, -alpha)
        scores = self._board.scores(state)
        return scores[state.seat] - scores[after.seat]
