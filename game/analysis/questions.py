"""The questions that the judge takes about a position, and how much search each one needs.

Work is counted in nodes and not in seconds, so an answer is the same on every computer.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ..bot.ending import is_in_reach, is_short
from ..bot.search import Spent, never
from ..rules import Move, Position
from .appraisal import UNKNOWN, Appraisal
from .appraiser import Appraiser
from .judgement import COSTLY, LOSSES, Grade, judgement_of

GLANCE, SECOND_LOOK, CAREFUL, THOROUGH = 250, 600, 1_200, 8_500
"""The nodes to search for any move, one that may matter, a clear verdict, and a close call."""
_SUSPECT = 0.05
"""The smallest change in the chance to win that is worth a closer look."""
_CLEAR_COST = 0.6  # hexagons
_MAX_N_SHARE = 0.7  # of the nodes, as they are slower with three players or a bag
_PROOF_SHARE = 0.25  # of the nodes, which a proof may take about as long over as the search did


class Query(NamedTuple):
    """A request for a position's best moves, or for how one move compares with them."""

    position: Position
    move: Move | None = None
    """The move to judge, if any. Without one, `cells` and `nodes` set the size of the search."""
    cells: int = 1
    """The number of cells for each of which the best move is wanted."""
    nodes: int = 0

    def is_answered_by(self, appraisal: Appraisal) -> bool:
        if not (appraisal.values and all(map(appraisal.is_checked, self.contenders(appraisal)))):
            return False
        share = _MAX_N_SHARE if self.position.bag.size or self.position.hands[2:] else 1
        return appraisal.is_final or appraisal.nodes >= share * self._nodes_needed(appraisal)

    def contenders(self, appraisal: Appraisal) -> list[Move]:
        """Return the moves that must be searched to the full depth."""
        if self.move is None:
            return [*appraisal.leaders(self.cells), *appraisal.asked]
        is_fine = judgement_of(self.position, self.move, appraisal).is_fine
        return [self.move, *appraisal.leaders(2 if is_fine else 1), *appraisal.asked]

    def _nodes_needed(self, appraisal: Appraisal) -> int:
        if is_short(self.position):  # which is solved next
            return GLANCE
        if self.move is None:
            return self.nodes
        judgement = judgement_of(self.position, self.move, appraisal)
        if judgement.loss >= _SUSPECT:
            is_clear = judgement.loss >= LOSSES[Grade.MISTAKE] and judgement.cost >= _CLEAR_COST
            return CAREFUL if is_clear and len(self.position.hands) == 2 else THOROUGH
        if judgement.is_fine:
            return CAREFUL
        is_open = _SUSPECT < judgement.before < 1 - _SUSPECT
        return SECOND_LOOK if is_open or judgement.cost >= COSTLY else GLANCE


def appraise(
    question: Query, known: Appraisal = UNKNOWN, cancelled: Callable[[], bool] = never
) -> Appraisal:
    """Search a position until a question about it is answered, and return the appraisal.

    It builds on what is `known`. A short ending is always solved. If it is cancelled, it returns
    `known` as it was.
    """
    position, move = question.position, question.move
    asked = known.asked if move is None or move in known.asked else (*known.asked, move)
    appraiser = Appraiser(position, replace(known, asked=asked), question.contenders, cancelled)
    with suppress(Spent):
        if known.values:
            appraiser.check_contenders()
        while not question.is_answered_by(appraiser.appraisal):
            appraiser.deepen()
        if is_in_reach(position) and not known.is_exact:
            appraiser.solve(inf if is_short(position) else _PROOF_SHARE * appraiser.appraisal.nodes)
        return appraiser.appraisal
    return known
