"""The search that values a position's moves for the judge."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from ..bot.board import Board
from ..bot.ending import DRAWN, LOST, WON, Ending, is_short
from ..bot.max_n import MaxN
from ..bot.network import finest
from ..bot.player import search_for
from ..bot.search import PLY, Budget, Spent
from ..rules import Move, Position
from .appraisal import Appraisal, Value

_DOUBT = 0.07
"""How near to their best a move must be for each of three players to be expected to play it.

It is a share of the win.
"""
_FIRST_LOOK = 2  # plies
_BEHIND = 4
"""The plies by which the search of an unpromising move stays short of the full depth."""
_LEADS = {WON: (0.5, inf), DRAWN: (0, 0), LOST: (-inf, -0.5)}
"""The least and the greatest lead that each result allows. The bonus counts as half a hexagon."""
_NO_LIMIT = 10**12  # nodes; a whole number, so that those spent can be counted


class Appraiser:
    """A search that deepens one position's appraisal. Once cancelled, its methods raise Spent."""

    def __init__(
        self,
        position: Position,
        known: Appraisal,
        contenders: Callable[[Appraisal], list[Move]],
        cancelled: Callable[[], bool],
    ) -> None:
        """Set up the search. `contenders` picks the moves that must reach the full depth."""
        self._position, self._contenders, self._cancelled = position, contenders, cancelled
        self._known, self._values = known, dict(known.values)
        self._board = board = Board(position, finest(len(position.hands)))
        self._budget = Budget(_NO_LIMIT - known.nodes, inf, cancelled)
        # A proof with no limit is exact in any order, so the quicker network can sort its moves.
        quick = Board(position) if is_short(position) else board
        self._ending = Ending(quick, Budget(inf, inf, cancelled))
        # On an empty table the board lists no moves, as they are all alike.
        options = board.options(board.root) or [*map(board.encode, position.legal_moves)]
        self._moves = {move: board.encode(move) for move in map(board.decode, options)}
        self._search = search_for(position, board, options, self._budget)
        if board.seats == 3:
            self._search = MaxN(board, options, self._budget, _DOUBT)
        self._depths = self._search.deepen()

    @property
    def appraisal(self) -> Appraisal:
        """The values found so far, with the best move first."""
        seat = self._board.root.seat
        ranked = sorted(
            self._values.items(), key=lambda each: (-each[1].chances[seat], -each[1].leads[seat])
        )
        return replace(self._known, values=dict(ranked), nodes=int(_NO_LIMIT - self._budget.nodes))

    def deepen(self) -> None:
        """Search one ply deeper, or mark the appraisal as final if the search can go no deeper."""
        depth = next((each for each in self._depths if each > self._known.plies * PLY), None)
        if depth is None:
            self._known = replace(self._known, is_final=True)
            return
        self._known = replace(self._known, plies=depth // PLY)
        for move in self._moves:
            self._search_to(move, max(self._known.plies - _BEHIND, _FIRST_LOOK))
        self._check(self._board.decode(self._search.best))
        self.check_contenders()

    def check_contenders(self) -> None:
        """Search the moves that `contenders` picks to the full depth.

        When one proves worse, another may be picked in its place.
        """
        while True:
            appraisal = self.appraisal
            waiting = [m for m in self._contenders(appraisal) if not appraisal.is_checked(m)]
            if not waiting:
                return
            self._check(waiting[0])

    def solve(self, nodes: float) -> None:
        """Prove the result of every move, if so many nodes are enough."""
        limited = Ending(self._board, Budget(nodes, inf, self._cancelled))
        ending = self._ending if nodes == inf else limited
        with suppress(Spent):
            results = {move: ending.result(self._position, move) for move in self._moves}
            plies = self._known.plies
            for move, result in results.items():
                value, (least, most) = self._values[move], _LEADS[result]
                lead = min(max(value.leads[self._board.root.seat], least), most)
                chances, leads = self._by_seat(result, 1 - result), self._by_seat(lead, -lead)
                self._values[move] = value._replace(chances=chances, leads=leads, plies=plies)
            # In a short ending one step is left, which is to count the contenders' leads.
            plies += is_short(self._position)
            self._known = replace(self._known, plies=plies, is_exact=True, is_final=True)
            self.check_contenders()

    def _check(self, move: Move) -> None:
        if self._known.is_exact:
            lead = self._ending.lead(self._position, move)
            leads, plies = self._by_seat(lead, -lead), self._known.plies
            self._values[move] = self._values[move]._replace(leads=leads, plies=plies)
        else:
            self._search_to(move, self._known.plies)

    def _search_to(self, move: Move, plies: int) -> None:
        """Search a move to this depth, and value it by the mean of its last two depths.

        Each depth alone favours whoever moves last.
        """
        value = self._values.get(move)
        for each in range(value.plies + 1 if value else _FIRST_LOOK, plies + 1):
            new = self._search.rate(self._moves[move], each * PLY)
            old = value.latest if value and not new.exact else new
            chances, leads = _mean(old.chances, new.chances), _mean(old.leads, new.leads)
            value = self._values[move] = Value(chances, leads, each, new)

    def _by_seat(self, movers: float, rivals: float) -> tuple[float, float]:
        return (rivals, movers) if self._board.root.seat else (movers, rivals)


def _mean(first: tuple[float, ...], second: tuple[float, ...]) -> tuple[float, ...]:
    return tuple((one + other) / 2 for one, other in zip(first, second, strict=True))
