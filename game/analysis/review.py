"""The review of one game: the verdict on each move, and the totals for each player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ..rules import Colour, Record, Turn
from .explanation import Explanation
from .judgement import COSTLY, Grade, Judgement
from .reasons import Reason

_STILL_OPEN = 0.25
_COSTLIEST = 3


class Summary(NamedTuple):
    """One player's totals in a review: marks, fine moves and average loss."""

    marks: Counter[Grade | None]
    fine_moves: int
    average_loss: float
    """The hexagons of expected lead that the player's average move lost."""


class Review:
    """The verdicts on one game's moves, with its marks, turning point and totals.

    It starts empty, and `analyst.fill_in` fills it. Moves count from 0.
    """

    def __init__(self, record: Record, turns: Sequence[Turn], taken_over: int = 0) -> None:
        self.record = record
        self.turns = turns
        self.taken_over = taken_over
        """The number of first moves that the players did not make, and which are not judged."""
        self.judgements: dict[int, Judgement] = {}
        self.explanations: dict[int, Explanation] = {}
        self.merits: dict[int, Reason] = {}
        """By move, the merit of the best move there, where no explanation holds it.

        The best move may be the played one, if that is a fine move.
        """
        self.failed: set[int] = set()
        """The moves whose analysis has failed, so that nothing can be said of them."""

    @property
    def is_judged(self) -> bool:
        """Whether every move has its verdict. The explanations may still be to come."""
        return len({*self.judgements, *self.failed}) == len(self.turns[self.taken_over :])

    @property
    def marks(self) -> dict[int, Grade]:
        return {move: each.mark for move, each in self._own() if each.mark}

    @property
    def losers(self) -> list[Colour]:
        """The players who lost the game, or nobody if it is not over."""
        end = self.turns[-1].after if self.turns else self.record.opening
        if self.record.resigned:
            return [self.record.resigned]
        return [colour for colour in end.colours if end.is_over and colour not in end.winners]

    @property
    def turning_point(self) -> int | None:
        """The number of the marked move that did most lasting harm while the game was open.

        A human's move is preferred to a bot's. It is None if there is no such move, or until every
        move is judged.
        """
        if not self.is_judged:
            return None
        lost = {m: self._lost_for_good(m) for m in self.marks}
        moves = [m for m in lost if lost[m] > 0 and self.judgements[m].before >= _STILL_OPEN]
        return max(moves, key=lambda move: (self.is_humans(move), lost[move]), default=None)

    @property
    def key_move(self) -> int | None:
        """The number of the move to show first: the turning point, or else a loser's costliest."""
        if (turning_point := self.turning_point) is not None or not self.is_judged:
            return turning_point
        firsts = [move for colour in self.losers for move in self.costliest(colour)[:1]]
        return max(firsts, key=self.is_humans, default=None)

    def costliest(self, colour: Colour) -> list[int]:
        """Return the numbers of the few moves that lost a player most hexagons, the worst first."""
        costs = {move: each.cost for move, each in self._own(colour) if each.cost >= COSTLY}
        return sorted(costs, key=costs.__getitem__, reverse=True)[:_COSTLIEST]

    def played_well(self, colour: Colour) -> bool:
        """Say whether a player has made moves, of which none is marked or costly."""
        own = [each.is_sound for _, each in self._own(colour)]
        return bool(own) and all(own)

    @property
    def to_learn_from(self) -> list[int]:
        """The numbers of the moves to explain: the marked ones, and each loser's costliest.

        The costliest are added only once every move is judged.
        """
        losers = self.losers if self.is_judged else []
        costly = (move for colour in losers for move in self.costliest(colour))
        return sorted({*self.marks, *costly} - self.failed)

    def is_humans(self, move: int) -> bool:
        return not self.record.seat(self.turns[move].mover).is_bot

    def summary(self, colour: Colour) -> Summary:
        own = [each for _, each in self._own(colour)]
        marks, fine = Counter(each.mark for each in own), sum(each.is_fine for each in own)
        return Summary(marks, fine, fsum(each.cost for each in own) / max(len(own), 1))

    def reason(self, move: int) -> Reason | None:
        """Return the fault of a poor move or the merit of a fine one, if either is known."""
        if explanation := self.explanations.get(move):
            return explanation.fault
        return self.merits.get(move) if self.judgements[move].is_fine else None

    def merit_of_best(self, move: int) -> Reason | None:
        explanation = self.explanations.get(move)
        return explanation.merit if explanation else self.merits.get(move)

    def _own(self, colour: Colour | None = None) -> list[tuple[int, Judgement]]:
        """Return the judgements of one player's moves, or of everybody's."""
        moves = sorted(self.judgements)
        return [(m, self.judgements[m]) for m in moves if colour in (None, self.turns[m].mover)]

    def _seat(self, move: int) -> int:
        return self.turns[move].before.colours.index(self.turns[move].mover)

    def _lost_for_good(self, move: int) -> float:
        seat, later = self._seat(move), sorted(m for m in self.judgements if m >= move)
        chances = [self.judgements[each].chances[seat] for each in later]
        chances += [self.judgements[each].before for each in later[1:] if self._seat(each) == seat]
        return self.judgements[move].before - max(chances)
