"""How much of the chance to win a move gave up against the best, at equal depth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from ..bot.search import never
from ..rules import Move, Position
from .threats import prize_of
from .weighing import weigh

_CELLS_TO_CHOOSE_FROM = 4


class Mark(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LOSSES = {Mark.BLUNDER: 0.25, Mark.MISTAKE: 0.15, Mark.INACCURACY: 0.10}
"""The least chance to win that a move with each mark gives up."""
NOTABLE = LOSSES[Mark.INACCURACY]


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
    """Whether both moves were searched to the end of the game."""
    is_fine: bool
    """The best move, though it scores nothing, where every other cell would have been marked."""
    nodes: int

    @property
    def loss(self) -> float:
        return round(self.before - self.after, 2)

    @property
    def mark(self) -> Mark | None:
        return next((mark for mark, least in LOSSES.items() if self.loss >= least), None)


def judge(
    position: Position,
    move: Move,
    nodes: int,
    rivals: Sequence[Move] = (),
    cancelled: Callable[[], bool] = never,
) -> Judgement:
    """Compare a legal move with the best that is found, and with any `rivals` known already."""
    assert position.mover is not None
    seat = position.colours.index(position.mover)
    cells = {each.cell for each in position.legal_moves}
    is_quiet = not prize_of(position, move, position.mover) and len(cells) >= _CELLS_TO_CHOOSE_FROM
    ratings = weigh(position, nodes, 1 + is_quiet, [move, *rivals], cancelled)
    (best, ideal), *_ = ratings.items()
    actual = ratings[move]
    # In whole points, so that a mark always agrees with the figures shown beside it.
    before, after = (round(each.chances[seat], 2) for each in (ideal, actual))
    elsewhere = [rating.chances[seat] for each, rating in ratings.items() if each.cell != move.cell]
    is_fine = is_quiet and before == after and after - max(elsewhere, default=1) >= NOTABLE
    cost, is_exact = max(ideal.lead - actual.lead, 0), ideal.exact and actual.exact
    return Judgement(best, before, after, actual.chances, cost, is_exact, is_fine, nodes)
