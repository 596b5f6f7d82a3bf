"""The review of one game: what is known so far, and what that adds up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..rules import Colour, Record, Turn
from .explanation import Explanation
from .judgement import Judgement, Mark
from .reasons import Reason

_STILL_OPEN = 0.2
_COSTLIEST = 3
_WORTH_A_LOOK = 0.25  # hexagons


class Summary(NamedTuple):
    marks: Counter[Mark | None]
    fine_moves: int


class Review:
    """Moves count from 0. An `Agenda` fills it in."""

    def __init__(self, record: Record, turns: Sequence[Turn], taken_over: int = 0) -> None:
        self.record = record
        self.turns = turns
        self.taken_over = taken_over
        """So many of the first moves were not the players' own, and are not held against them."""
        self.judgements: dict[int, Judgement] = {}
        self.explanations: dict[int, Explanation] = {}
        self.merits: dict[int, Reason] = {}
        """Of the better move, or of a fine one, where there is no explanation to tell it."""
        self.settled: set[int] = set()
        """The moves whose judgement will not change. Only these are marked."""
        self.failed: set[int] = set()
        """The moves on which some work has failed, so that nothing can be said of them."""

    @property
    def is_judged(self) -> bool:
        """Whether all the marks are there. Their reasons and lines may still follow."""
        return len(self.settled) == len(self.turns)

    @property
    def marks(self) -> dict[int, Mark]:
        return {move: each.mark for move, each in self._own_judgements if each.mark}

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
        own = (m for m in self.judgements if m >= self.taken_over and self.turns[m].mover is colour)
        costs = {move: cost for move in sorted(own) if (cost := self.judgements[move].cost)}
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:_COSTLIEST]
        return worst[:1] + [move for move in worst[1:] if costs[move] >= _WORTH_A_LOOK]

    @property
    def to_learn_from(self) -> list[int]:
        """The moves that are marked, and each loser's costliest."""
        moves = self._all_to_learn_from if self.is_judged else self.marks
        return [move for move in moves if move not in self.failed]

    @cached_property
    def _all_to_learn_from(self) -> list[int]:
        costly = (move for colour in self.losers for move in self.costliest(colour))
        return sorted({*self.marks, *costly})

    def is_humans(self, move: int) -> bool:
        return not self.record.seat(self.turns[move].mover).is_bot

    def summary(self, colour: Colour) -> Summary:
        own = [each for move, each in self._own_judgements if self.turns[move].mover is colour]
        return Summary(Counter(each.mark for each in own), sum(each.is_fine for each in own))

    def reason(self, move: int) -> Reason | None:
        """The fault of a move to learn from, or the merit of a fine one."""
        if explanation := self.explanations.get(move):
            return explanation.fault
        return self.merits.get(move) if self.judgements[move].is_fine else None

    def merit_of_best(self, move: int) -> Reason | None:
        explanation = self.explanations.get(move)
        return explanation.merit if explanation else self.merits.get(move)

    def fall(self, move: int) -> float:
        """How far the graph falls at a move, for whoever made it."""
        seat = self._seat(move)
        return self.judgements[max(move - 1, 0)].chances[seat] - self.judgements[move].after

    @property
    def _own_judgements(self) -> list[tuple[int, Judgement]]:
        own = (move for move in sorted(self.settled) if move >= self.taken_over)
        return [(move, self.judgements[move]) for move in own]

    def _seat(self, move: int) -> int:
        return self.turns[move].before.colours.index(self.turns[move].mover)

    def _lost_for_good(self, move: int) -> float:
        seat, later = self._seat(move), range(move, len(self.turns))
        chances = [self.judgements[each].chances[seat] for each in later]
        chances += [self.judgements[each].before for each in later[1:] if self._seat(each) == seat]
        return self.judgements[move].before - max(chances)
