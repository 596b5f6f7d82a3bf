"""Solves endings exactly, for two players with nothing in the bag.

The search asks only whether a seat can end with a given lead. The network puts the moves in order,
and `bounds` settles most of them unplayed. No guess enters a result.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from itertools import product

from ..rules import Move, Position
from . import cells
from .board import MOVE_MASK, NE, NW, SE, SW, WITHIN_TWO, Board, BoardState, E, W, hand_of, tally_of
from .bounds import SeatCensus, bounds, census_of_cell, changes_at, only_colour
from .network import HEXAGON
from .search import Budget

WON, DRAWN, LOST = 1.0, 0.5, 0.0
# In close games, a position and one of its moves take about 600 nodes with eight tiles left, and
# 6,000 with ten (medians of 40). A node takes about 0.1 ms.
ALWAYS_SOLVED = 8
"""The number of tiles left from which an ending is always solved.

A proof then takes a moment, and with each two tiles more about ten times as long.
"""
_IN_REACH = 14
_LEAST_LEADS = {WON: 1, DRAWN: 0}
_HALF = HEXAGON // 2
_HAVEN = [SeatCensus(havens=1).packed(seat) for seat in (0, 1)]


def can_be_solved(position: Position) -> bool:
    """Return whether `Ending` could solve a position given time: two players, and no bag."""
    return len(position.hands) == 2 and not position.bag.size and bool(position.table)


def is_short(position: Position) -> bool:
    """Return whether a position is an ending small enough to solve with no limit on the work."""
    return can_be_solved(position) and position.tiles_left <= ALWAYS_SOLVED


def is_in_reach(position: Position) -> bool:
    """Return whether a position is near enough to the end that solving it is worth a try.

    Only one-sided games are solved from the far end of that range.
    """
    return can_be_solved(position) and position.tiles_left <= _IN_REACH


class Ending:
    """An exact solver for the board's position and any later one, which remembers its proofs.

    Every method raises Spent once the budget is used up.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._spend = budget.spend
        self._proved: dict[tuple[int, int, int, int], bool] = {}
        self._bounds = [cache(partial(bounds, seat, board.bonus)) for seat in (0, 1)]
        self._changes_at = [cache(partial(changes_at, seat)) for seat in (0, 1)]
        self._state_of = cache(board.state_of)
        self._holdings = cache(_holdings)
        self._near = cache(lambda cell: frozenset(cell + step for step in WITHIN_TWO))

    @property
    def work(self) -> int:
        """The number of positions searched so far."""
        return len(self._proved)

    def result(self, position: Position, move: Move) -> float:
        """Return the mover's result (WON, DRAWN or LOST) after a legal move and best play."""
        return self._best_of(position, [move])[1]

    def lead(self, position: Position, move: Move) -> float:
        """Return the mover's final lead in hexagons after a legal move and best play.

        A bonus counts as half a hexagon.
        """
        after = self._board.play(self._state_of(position), self._board.encode(move))
        rivals = 0
        while self._reaches(after, rivals + _HALF):
            rivals += _HALF
        while not self._reaches(after, rivals):
            rivals -= _HALF
        return -rivals / HEXAGON

    def best(self, position: Position, *favourites: Move) -> tuple[Move, float]:
        """Return a best move and its result. The first of `favourites` that is as good wins."""
        options = self._board.options(self._state_of(position))
        return self._best_of(position, [*favourites, *map(self._board.decode, options)])

    def can_get(self, state: BoardState, seat: int, result: float) -> bool:
        """Return whether a seat can force this result or a better one, whoever is to move."""
        if result == LOST:
            return True
        lead = _LEAST_LEADS[result]
        return (
            self._reaches(state, lead) if seat == state.seat else not self._reaches(state, 1 - lead)
        )

    def _reaches(self, state: BoardState, lead: int) -> bool:
        """Return whether the seat to move can force a final lead of at least `lead`.

        The lead is counted as in `Board.scores`.
        """
        key = state.signature, state.hands, state.seat, lead
        if (known := self._proved.get(key)) is None:
            self._spend()
            known = self._proved[key] = self._search(state, lead)
        return known

    def _best_of(self, position: Position, moves: Sequence[Move]) -> tuple[Move, float]:
        """Return the first of these legal moves that does as well as any, and its result."""
        board, state = self._board, self._state_of(position)
        for result, move in product((WON, DRAWN), moves):
            if self.can_get(board.play(state, board.encode(move)), state.seat, result):
                return move, result
        return moves[0], LOST

    def _search(self, state: BoardState, lead: int) -> bool:
        border, hands, tally, seat, _ = state
        census, ahead, hand = self._holdings(hands, tally, seat)
        census += sum(map(census_of_cell, border.values())) + self._havens_after_a_move(border)
        changes_at, rivals_bounds, at = self._changes_at[seat], self._bounds[1 - seat], border.get
        can_place, unsettled = False, set()
        for cell, key in border.items():
            if not cells.playable(key, seat):
                continue
            gain, changes = changes_at(
                key,
                at(cell + NE, 0),
                at(cell + E, 0),
                at(cell + SE, 0),
                at(cell + SW, 0),
                at(cell + W, 0),
                at(cell + NW, 0),
            )
            to_spare = ahead + gain - lead
            for face, pattern, change in changes:
                if hand[pattern]:
                    can_place = True
                    least, most = rivals_bounds(census + change)
                    if most <= to_spare:
                        return True
                    if least <= to_spare:
                        unsettled.add(cell << 4 | face)
        if not can_place:
            return self._after_a_skip(state, lead)
        board = self._board
        for option in board.options(state) if len(unsettled) > 1 else unsettled:
            move = option & MOVE_MASK
            if move in unsettled and not self._reaches(board.play(state, move), 1 - lead):
                return True
        return False

    def _after_a_skip(self, state: BoardState, lead: int) -> bool:
        if self._board.choices(after := self._board.skip(state)):
            return not self._reaches(after, 1 - lead)
        scores = self._board.scores(state)
        return scores[state.seat] - scores[after.seat] >= lead

    def _havens_after_a_move(self, border: dict[int, int]) -> int:
        """Return, packed as a census, how many havens each seat is sure to keep after any move.

        Whatever is laid next, it spoils one of each seat's at most.
        """
        havens: list[list[int]] = [[], []]
        for cell, key in border.items():
            if (seat := only_colour(key)) in (0, 1) and self._near(cell).isdisjoint(havens[seat]):
                havens[seat].append(cell)
        return sum(one * (len(own) - 1) for one, own in zip(_HAVEN, havens, strict=True) if own)


def _holdings(hands: int, tally: int, seat: int) -> tuple[int, int, list[int]]:
    """Return the census of the hands and rings, a seat's lead in hexagons, and that seat's hand."""
    hexagons, rings = zip(tally_of(tally, 0), tally_of(tally, 1), strict=True)
    census = sum(
        SeatCensus(*hand_of(hands, each))._replace(ring=rings[each]).packed(each) for each in (0, 1)
    )
    return census, HEXAGON * (hexagons[seat] - hexagons[1 - seat]), hand_of(hands, seat)
