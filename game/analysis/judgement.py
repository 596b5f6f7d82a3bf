"""How much of the chance to win a move gave up against the best: estimated, or proved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from math import inf
from typing import NamedTuple

from ..bot.board import Board
from ..bot.ending import Ending, is_short
from ..bot.search import Budget, Spent, never
from ..rules import Move, Position
from .threats import prize_of
from .weighing import compare, shares, weigh

_CELLS_TO_CHOOSE_FROM = 4
_LAST_ROUNDS = 6  # tiles, among three players


class Mark(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LOSSES = {Mark.BLUNDER: 0.25, Mark.MISTAKE: 0.15, Mark.INACCURACY: 0.10}
"""The least chance to win that a move with each mark gives up."""
NOTABLE = LOSSES[Mark.INACCURACY]


class Swing(NamedTuple):
    """The mover's chance to win with the best move, and with another."""

    before: float
    after: float
    is_exact: bool


@dataclass(frozen=True)
class Judgement:
    best: Move
    before: float
    """The mover's chance to win with the best move. A draw counts as a share of a win."""
    after: float
    """And with the move played."""
    chances: tuple[float, ...]
    """Each seat's, after the move played."""
    cost: float
    """In hexagons, which still tell when the game is decided."""
    is_exact: bool
    """Whether `before` and `after` are proved: 1 for a win, 0.5 for a draw and 0 for a loss."""
    is_fine: bool
    """The best move, though it scores nothing, where every other cell would have been marked."""
    nodes: int
    proof_nodes: int = 0
    """Those that were spent on a proof, whether it ended or not."""

    @property
    def loss(self) -> float:
        return round(self.before - self.after, 2)

    @property
    def swing(self) -> Swing:
        return Swing(self.before, self.after, self.is_exact)

    @cached_property
    def mark(self) -> Mark | None:
        return next((mark for mark, least in LOSSES.items() if self.loss >= least), None)


def judge(
    position: Position,
    move: Move,
    nodes: int,
    rivals: Sequence[Move] = (),
    cancelled: Callable[[], bool] = never,
) -> Judgement:
    """Compare a legal move with the best that is found, and with any `rivals` known already.

    In the last tiles of a game of two the result is proved, however long that takes.
    """
    seat, is_quiet = _seat(position), _is_quiet(position, move)
    ratings = weigh(position, nodes, 1 + is_quiet, [move, *rivals], cancelled)
    (best, ideal), *_ = ratings.items()
    actual = ratings[move]
    # In whole points, so that a mark always agrees with the figures shown beside it.
    before, after = (round(each.chances[seat], 2) for each in (ideal, actual))
    elsewhere = [rating.chances[seat] for each, rating in ratings.items() if each.cell != move.cell]
    is_fine = is_quiet and before == after and after - max(elsewhere, default=1) >= NOTABLE
    cost = max(ideal.lead - actual.lead, 0)
    estimate = Judgement(best, before, after, actual.chances, cost, False, is_fine, nodes)
    return prove(position, move, estimate, inf, cancelled) if is_short(position) else estimate


def prove(
    position: Position,
    move: Move,
    estimate: Judgement,
    nodes: float,
    cancelled: Callable[[], bool] = never,
) -> Judgement:
    """The exact judgement of a move in an ending, or the estimate if the nodes run out."""
    ending = Ending(Board(position), Budget(nodes, inf, cancelled))
    elsewhere = [each for each in position.legal_moves if each.cell != move.cell]
    try:
        best, before = ending.best(position, estimate.best, move)
        after = ending.result(position, move)
        is_fine = _is_quiet(position, move) and before == after
        is_fine = is_fine and not ending.matches(position, elsewhere, after)
        # A worse result is half a hexagon at the least, which is what the bonus counts for.
        cost = max(estimate.cost if best == estimate.best else 0, before - after)
        if cost and is_short(position):
            cost = max(ending.lead(position, best) - ending.lead(position, move), 0)
            best = best if cost else move
    except Spent:
        return replace(estimate, proof_nodes=ending.work + 1)
    chances = shares(position, after)
    return Judgement(best, before, after, chances, cost, True, is_fine, estimate.nodes, ending.work)


def confirm(
    position: Position,
    move: Move,
    estimate: Judgement,
    nodes: int,
    cancelled: Callable[[], bool] = never,
) -> Judgement:
    """Of three players: only so much of a loss as a deeper search finds too.

    The estimate lets the other two stray a little from their best. In the last tiles, where one
    stray move settles everything, the loss must also hold if they never do.
    """
    loss, cost, chances, seat = estimate.loss, estimate.cost, estimate.chances, _seat(position)
    for is_sharp in (False, True) if position.tiles_left <= _LAST_ROUNDS else (False,):
        if ratings := compare(position, [estimate.best, move], nodes, is_sharp, cancelled):
            better, played = ratings
            loss = min(loss, better.chances[seat] - played.chances[seat])
            cost = min(cost, max(better.lead - played.lead, 0))
            chances = chances if is_sharp else played.chances
    after = round(chances[seat], 2)
    deeper = replace(estimate, before=after, after=after, chances=chances, nodes=nodes)
    if loss < 0 or loss == cost == 0:
        return replace(deeper, best=move, cost=0)
    return replace(deeper, before=min(round(after + loss, 2), 1), cost=cost)


def _seat(position: Position) -> int:
    assert position.mover is not None
    return position.colours.index(position.mover)


def _is_quiet(position: Position, move: Move) -> bool:
    """It scores nothing, and there was a real choice."""
    assert position.mover is not None
    cells = {each.cell for each in position.legal_moves}
    return not prize_of(position, move, position.mover) and len(cells) >= _CELLS_TO_CHOOSE_FROM
