"""What each move of a game cost, and who was expected to win after it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from ..bot.board import Board
from ..bot.player import search_for
from ..bot.search import PLY, Budget, Rating, Spent, never
from ..rules import Colour, Move, Position, Turn
from .reasons import Reason, Slip, reason_for

NODES = 8_000
"""For each move, so that a review comes out the same on every computer."""
MISTAKE = 0.75
"""The least cost, in hexagons, of a real mistake. Smaller ones may be the search's own error."""
_MISTAKE_AMONG_THREE = 1.25
"""Unless the rules show a reason. The search errs more where it must guess whom a rival helps."""
MARKS_EACH = 3
_FAIR_TRADE = 0.4
"""Below this cost a hexagon that is put off or allowed is taken to be part of a fair trade."""


@dataclass(frozen=True)
class Judgement:
    chances: tuple[float, ...]
    """Each seat's expected share of the win after the move played."""
    best: Move
    cost: float
    """Hexagons lost against the best move, searched to the same depth."""
    reason: Reason | None = None
    """What the move did wrong, where that is proved."""
    decisive: bool = False
    """Whether a search to the end shows that the move changed the result."""

    @property
    def is_mistake(self) -> bool:
        doubtful = len(self.chances) == 3 and self.reason is None
        return self.decisive or self.cost >= (_MISTAKE_AMONG_THREE if doubtful else MISTAKE)


def judge(
    position: Position, move: Move, cancelled: Callable[[], bool] = never, nodes: int = NODES
) -> Judgement:
    """Compare a legal move with the best. Cancelled, it gives what a shallower search found."""
    board = Board(position)
    seat = board.root.seat
    found, ideal, actual = _ratings(
        position, board, board.encode(move), Budget(nodes, inf, cancelled)
    )
    if (ideal.chances[seat], ideal.lead) <= (actual.chances[seat], actual.lead):
        return Judgement(actual.chances, move, 0.0)
    best, cost = board.decode(found), max(0.0, ideal.lead - actual.lead)
    if ideal.exact and actual.exact and (thrown := _thrown_away(ideal, actual, seat)):
        return Judgement(actual.chances, best, cost, thrown, decisive=True)
    reason = reason_for(position, move, best) if cost >= _FAIR_TRADE else None
    return Judgement(actual.chances, best, cost, reason)


def costliest(turns: Sequence[Turn], judgements: Sequence[Judgement | None]) -> list[int]:
    """The indices, ascending, of each player's up to three costliest real mistakes.

    One that is proved to have changed the result counts before any other. None is not judged yet.
    """
    mistakes: dict[Colour, list[tuple[bool, float, int]]] = {}
    for index, (turn, judgement) in enumerate(zip(turns, judgements, strict=False)):
        if judgement is not None and judgement.is_mistake:
            mistakes.setdefault(turn.mover, []).append((judgement.decisive, judgement.cost, index))
    return sorted(index for own in mistakes.values() for *_, index in sorted(own)[-MARKS_EACH:])


def _ratings(
    position: Position, board: Board, played: int, budget: Budget
) -> tuple[int, Rating, Rating]:
    """The best move, its rating and that of the move played, at the last depth both reached."""
    # A first look is never cut short, so that there is always an answer.
    glance = search_for(position, board, [played], Budget(NODES)).rate(played, 2 * PLY)
    ratings = played, glance, glance
    options = board.options(board.root) or [played]  # first tiles are all alike
    search = search_for(position, board, options, budget)
    with suppress(Spent):
        for depth in search.deepen():
            ratings = search.best, search.rate(search.best, depth), search.rate(played, depth)
    return ratings


def _thrown_away(ideal: Rating, actual: Rating, seat: int) -> Reason | None:
    had, has = ideal.chances[seat], actual.chances[seat]
    if had == 1 > has:
        return Reason(Slip.THREW_WIN)
    return Reason(Slip.THREW_DRAW) if ideal.lead == has == 0 < had else None
