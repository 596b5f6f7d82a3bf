"""The review of one game: what is known so far, and what that adds up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ..rules import Colour, Record, Turn
from .explanation import Explanation
from .judgement import COSTLY, Judgement, Mark
from .reasons import Reason

_STILL_OPEN = 0.25
_COSTLIEST = 3


class Summary(NamedTuple):
    marks: Counter[Mark | None]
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
        """So many of the first moves were not the players' own, and are not judged."""
        self.judgements: dict[int, Judgement] = {}
        self.explanations: dict[int, Explanation] = {}
        self.merits: dict[int, Reason] = {}
        """Of the better move, or of a fine one, where there is no explanation to tell it."""
        self.failed: set[int] = set()
        """The moves on which some work has failed, so that nothing can be said of them."""

    @property
    def is_judged(self) -> bool:
        """Whether all the marks are there. Their reasons and lines may still follow."""
        return len({*self.judgements, *self.failed}) == len(self.turns[self.taken_over :])

    @property
    def marks(self) -> dict[int, Mark]:
        return {move: each.mark for move, each in self._own() if each.mark}

    @property
    def losers(self) -> list[Colour]:
        """Nobody, in a game that is not over."""
        end = self.turns[-1].after if self.turns else self.record.opening
        if self.record.resigned:
            return [self.record.resigned]
        return [colour for colour in end.colours if end.is_over and colour not in end.winners]

    @property
    def turning_point(self) -> int | None:
        """The marked move, in a game still open, that lost the most for good.

        A human's is preferred, where a bot has lost as well.
        """
        if not self.is_judged:
            return None
        lost = {m: self._lost_for_good(m) for m in self.marks}
        moves = [m for m in lost if lost[m] > 0 and self.judgements[m].before >= _STILL_OPEN]
        return max(moves, key=lambda move: (self.is_humans(move), lost[move]), default=None)

    @property
    def key_move(self) -> int | None:
        """The first to look at: the turning point, or else what cost a loser most."""
        if (turning_point := self.turning_point) is not None or not self.is_judged:
            return turning_point
        firsts = [move for colour in self.losers for move in self.costliest(colour)[:1]]
        return max(firsts, key=self.is_humans, default=None)

    def costliest(self, colour: Colour) -> list[int]:
        """The few moves that lost a player the most hexagons so far, the worst first."""
        costs = {move: each.cost for move, each in self._own(colour) if each.cost >= COSTLY}
        return sorted(costs, key=costs.__getitem__, reverse=True)[:_COSTLIEST]

    def played_well(self, colour: Colour) -> bool:
        """Say whether a player has made moves, of which none is marked or costly."""
        own = [each.is_sound for _, each in self._own(colour)]
        return bool(own) and all(own)

    @property
    def to_learn_from(self) -> list[int]:
        """The marked moves and, once every move is judged, each loser's costliest ones."""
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
        """The fault of a move to learn from, or the merit of a fine one."""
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
