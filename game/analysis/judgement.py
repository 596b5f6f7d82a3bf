"""The verdict on a move: how much it gave up against the best one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from ..rules import Move, Position
from .appraisal import Appraisal
from .threats import prize_of

COSTLY = 0.5
"""The least that a costly move loses, in hexagons."""
_CELLS_TO_CHOOSE_FROM = 4
_LAST_ROUNDS = 6
"""The number of last tiles in a game of three at which only a costly move is marked.

A chance to win then hangs on whom a beaten player happens to help.
"""


class Grade(Enum):
    """The label that a review gives to a poor move, by how much chance to win it lost."""

    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LOSSES = {Grade.BLUNDER: 0.25, Grade.MISTAKE: 0.15, Grade.INACCURACY: 0.10}
"""The least chance to win that a move with each mark gives up."""
NOTABLE = LOSSES[Grade.INACCURACY]


@dataclass(frozen=True)
class Judgement:
    """The verdict on one move: the best move, and how much the played one lost against it."""

    best: Move
    before: float
    """The mover's chance to win with the best move. A draw counts as a share of a win."""
    after: float
    """The mover's chance to win with the move played."""
    cost: float
    """How much smaller the mover's expected lead is than after the best move, in hexagons.

    Unlike the chance to win, it still tells good moves from bad in a game that is decided.
    """
    chances: tuple[float, ...]
    """Each seat's chance to win, after the move played."""
    leads: tuple[float, ...]
    """Each seat's expected lead in hexagons, after the move played."""
    is_exact: bool
    """Whether `before` and `after` are proved: 1 for a win, 0.5 for a draw and 0 for a loss."""
    is_fine: bool
    """Whether the move deserves praise: it is the best, and any other cell would be marked.

    A move that scores is too obvious to count.
    """

    @property
    def loss(self) -> float:
        return round(self.before - self.after, 2)

    @cached_property
    def mark(self) -> Grade | None:
        return next((mark for mark, least in LOSSES.items() if self.loss >= least), None)

    @property
    def is_sound(self) -> bool:
        """Whether the move is nearly as good as the best."""
        return not self.mark and self.cost < COSTLY


def judgement_of(position: Position, move: Move, appraisal: Appraisal) -> Judgement:
    """Judge a legal move by the appraisal of its position."""
    assert position.mover is not None
    seat, values = position.colours.index(position.mover), appraisal.values
    ideal, actual = values[appraisal.best], values[move]
    # In whole points, so that a mark always agrees with the figures shown beside it.
    before, after = (round(each.chances[seat], 2) for each in (ideal, actual))
    cost = max(round(ideal.leads[seat] - actual.leads[seat], 2), 0)
    best = appraisal.best if cost or before > after else move
    if position.hands[2:] and position.tiles_left <= _LAST_ROUNDS and cost < COSTLY:
        before = after
    leaders = appraisal.leaders(_CELLS_TO_CHOOSE_FROM)
    is_fine = (
        best == move
        and len(leaders) == _CELLS_TO_CHOOSE_FROM
        and after - values[leaders[1]].chances[seat] >= NOTABLE
        and not prize_of(position, move, position.mover)
    )
    outlook = actual.chances, actual.leads
    return Judgement(best, before, after, cost, *outlook, appraisal.is_exact, is_fine)
