"""The max^n search, for three players, and for two at the end of a bag.

Alpha-beta needs two sides. Here every seat picks what is best for its own share of
the win, which makes it block whoever leads, and a draw from the bag is averaged over its outcomes.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from .board import MOVE_MASK, Board, BoardState
from .chances import chances, lead
from .search import PLY, TO_THE_END, Budget, MoveRating, Search

_LEAD_WORTH = 0.002
"""The share of a win that one hexagon of lead is worth to the search.

It is just enough to play on well in a game that is decided.
"""
_LESS_PER_HEXAGON = 8 * PLY
"""The depth that a move's search loses for each hexagon by which it looks worse than the best."""
_LESS_PER_RANK = PLY // 4
"""The depth that a move's search loses for each move that was tried before it."""
_NEGLIGIBLE = 0.01


class _Outlook(NamedTuple):
    """Each seat's expected share of the win, and its expected lead over its best rival."""

    chances: tuple[float, ...]
    leads: tuple[float, ...]

    @classmethod
    def of(cls, finals: list[int], tiles_left: int) -> _Outlook:
        leads = tuple([lead(finals, seat) for seat in range(len(finals))])
        return cls(chances(finals, tiles_left), leads)

    def worth(self, seat: int) -> float:
        return self.chances[seat] + _LEAD_WORTH * self.leads[seat]

    def mixed(self, other: _Outlook, probability: float) -> _Outlook:
        """Return the weighted mean of this outlook, which has `probability`, and the other."""
        chances, leads = (
            tuple([y + probability * (x - y) for x, y in zip(mine, theirs, strict=True)])
            for mine, theirs in zip(self, other, strict=True)
        )
        return _Outlook(chances, leads)


class MaxN(Search):
    """A search in which each seat picks the move that is best for its own chance to win."""

    def __init__(self, board: Board, options: list[int], budget: Budget, doubt: float = 0) -> None:
        """Set up the search.

        With `doubt`, each seat is expected to play any move whose share of the win is within about
        that much of its best.
        """
        super().__init__(board, options, budget)
        self._doubt = doubt
        self._table: dict[int, tuple[Sequence[int], int, _Outlook]] = {}
        """The transposition table: a state's options, and its deepest depth and outlook."""

    def rate(self, move: int, depth: int) -> MoveRating:
        board, guesses = self._board, self._guesses
        outlook = self._after(board.root, move, depth - PLY, board.tiles_left)
        return MoveRating(outlook.leads, outlook.chances, guesses == self._guesses)

    def _search_root(self, depth: int) -> None:
        self.best, _ = self._choice(self._board.root, self._options, depth, self._board.tiles_left)

    def _choice(
        self, state: BoardState, options: Sequence[int], depth: int, tiles: int
    ) -> tuple[int, _Outlook]:
        """Search the options that look good enough, and return the best move and its outlook."""
        board, seat = self._board, state.seat
        if depth <= PLY:
            self._guesses += 1
            return options[0] & MOVE_MASK, _Outlook.of(board.finals(options[0], seat), tiles)
        top, searched = board.promise(options[0]), []
        for rank, option in enumerate(options):
            gap = max(0.0, top - board.promise(option))
            left = depth - PLY - int(_LESS_PER_HEXAGON * gap) - _LESS_PER_RANK * rank
            if left <= 0:
                self._guesses += 1
                break
            move = option & MOVE_MASK
            searched.append((move, self._after(state, move, left, tiles)))
        best, outlook = max(searched, key=lambda choice: choice[1].worth(seat))
        if self._doubt and searched[1:]:
            return best, self._blend([each for _, each in searched], seat, outlook.worth(seat))
        return best, outlook

    def _blend(self, outlooks: list[_Outlook], seat: int, top: float) -> _Outlook:
        """Return the mean of the outlooks, weighted towards those that are best for the seat.

        A near tie for one seat may decide much for the others, whose outlook must not hang on it.
        """
        blend, total = outlooks[0], 0.0
        for outlook in outlooks:
            if (weight := exp((outlook.worth(seat) - top) / self._doubt)) > _NEGLIGIBLE:
                total += weight
                blend = outlook.mixed(blend, weight / total)
        return blend

    def _after(self, state: BoardState, move: int, depth: int, tiles: int) -> _Outlook:
        (probability, first), *other = self._board.draws(self._board.play(state, move))
        outlook = self._outlook(first, depth, tiles - 1)
        for _, second in other:
            outlook = outlook.mixed(self._outlook(second, depth, tiles - 1), probability)
        return outlook

    def _outlook(self, state: BoardState, depth: int, tiles: int, skips: int = 0) -> _Outlook:
        board, key = self._board, state.key
        self._spend(board.node_cost)
        if key in self._table:
            options, reached, outlook = self._table[key]
            if reached >= depth:
                self._guesses += reached != TO_THE_END
                return outlook
        else:
            options = array("q", board.options(state))
        guesses = self._guesses
        if options:
            _, outlook = self._choice(state, options, depth, tiles)
        elif tiles and skips < board.seats - 1:
            outlook = self._outlook(board.skip(state), depth, tiles, skips + 1)
        else:
            outlook = _Outlook.of(board.scores(state), 0)
        self._table[key] = options, TO_THE_END if guesses == self._guesses else depth, outlook
        return outlook
