"""The review of one game: what is known so far, what that adds up to, and what to work out next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..rules import Colour, Record, Turn
from .explanation import Explanation, explain
from .faults import PLAIN
from .judgement import NOTABLE, Judgement, Mark, judge
from .merits import merit_of
from .reasons import Reason
from .threats import prizes_on

NODES = (2_500, 10_000, 30_000)
"""For each look at a move. Counted, so that a review comes out the same on every computer."""
POOL = 160_000
"""The nodes that a game's second and third looks may take in all."""
_SUSPECT = 0.07
"""A loss that a deeper look may well turn into a mark."""
_LOST_HEXAGON = 0.75
_STILL_OPEN = 0.2

Finding = Judgement | Explanation | Reason


class Step(NamedTuple):
    """A piece of work on a move. It is picklable, and takes the keyword `cancelled`."""

    move: int
    task: Callable[..., Finding]


class Summary(NamedTuple):
    marks: Counter[Mark | None]
    fine_moves: int


class Review:
    """Moves count from 0."""

    def __init__(self, record: Record, turns: Sequence[Turn], taken_over: int = 0) -> None:
        self.record = record
        self.turns = turns
        self.taken_over = taken_over
        """So many of the first moves were not the players' own, and are not held against them."""
        self.judgements: dict[int, Judgement] = {}
        self.explanations: dict[int, Explanation] = {}
        self.merits: dict[int, Reason] = {}
        """Of the fine moves."""
        self.is_judged = not turns
        """Whether the marks are final. Their reasons and lines follow."""

    @classmethod
    def of(cls, record: Record) -> Review:
        """Worked out to the end, here and now."""
        review = cls(record, record.replay())
        while steps := review.steps():
            for move, task in steps:
                review.take(move, task())
        return review

    @property
    def progress(self) -> float:
        """How far the marks have come, from 0 to 1."""
        first = NODES[0] * len(self.turns)
        done = NODES[0] * len(self.judgements) + self._pool_spent
        return 1 if self.is_judged else done / (first + POOL)

    @property
    def marks(self) -> dict[int, Mark]:
        return {move: each.mark for move, each in self._own_judgements if each.mark}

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

    def is_humans(self, move: int) -> bool:
        return not self.record.seat(self.turns[move].mover).is_bot

    def summary(self, colour: Colour) -> Summary:
        own = [each for move, each in self._own_judgements if self.turns[move].mover is colour]
        return Summary(Counter(each.mark for each in own), sum(each.is_fine for each in own))

    def reason(self, move: int) -> Reason | None:
        """A marked move's fault, or a fine one's merit. Of any other, a hexagon plainly lost."""
        if (explanation := self.explanations.get(move)) is None:
            return self.merits.get(move)
        fault = explanation.fault
        if fault is None or self.judgements[move].mark:
            return fault
        scored = not prizes_on(self.turns[-1].after.table).isdisjoint(fault.prizes)
        return fault if fault.kind in PLAIN and scored == (fault.rival is not None) else None

    def steps(self) -> list[Step]:
        """What can be worked out now, the most wanted first. Nothing, once all is known."""
        if unseen := [move for move in range(len(self.turns)) if move not in self.judgements]:
            return [self._look(move, NODES[0]) for move in unseen]
        return self._deeper_look() or [*self._explaining()]

    def take(self, move: int, finding: Finding) -> None:
        """The result of a step."""
        if isinstance(finding, Judgement):
            self.judgements[move] = finding
            self.is_judged = len(self.judgements) == len(self.turns) and not self._deeper_look()
        elif isinstance(finding, Explanation):
            self.explanations[move] = finding
        else:
            self.merits[move] = finding

    def fall(self, move: int) -> float:
        """How far the graph falls at a move, for whoever made it."""
        seat = self._seat(move)
        return self.judgements[max(move - 1, 0)].chances[seat] - self.judgements[move].after

    @property
    def _own_judgements(self) -> list[tuple[int, Judgement]]:
        return [each for each in sorted(self.judgements.items()) if each[0] >= self.taken_over]

    @property
    def _pool_spent(self) -> int:
        looks = (NODES[1 : NODES.index(each.nodes) + 1] for each in self.judgements.values())
        return sum(map(sum, looks))

    def _seat(self, move: int) -> int:
        return self.turns[move].before.colours.index(self.turns[move].mover)

    def _look(self, move: int, nodes: int) -> Step:
        turn, known = self.turns[move], self.judgements.get(move)
        rivals = [known.best] if known else []
        return Step(move, partial(judge, turn.before, turn.move, nodes, rivals))

    def _deeper_look(self) -> list[Step]:
        """At the most doubtful move that the pool can still pay for."""
        for _, move in sorted(self._doubts()):
            judgement = self.judgements[move]
            deeper = [nodes for nodes in NODES if nodes > judgement.nodes]
            if deeper and not judgement.is_exact and self._pool_spent + deeper[0] <= POOL:
                return [self._look(move, deeper[0])]
        return []

    def _doubts(self) -> Iterator[tuple[tuple[int, int, float], int]]:
        """Moves under their ranks: first where graph and marks disagree, then the close calls."""
        for move, judgement in self.judgements.items():
            fall, loss = self.fall(move), judgement.loss
            if move and abs(fall - loss) >= NOTABLE / 2 and (fall >= NOTABLE) != (loss >= NOTABLE):
                for each in (move, move - 1):
                    yield (self.judgements[each].nodes, 0, -abs(fall - loss)), each
            is_close = abs(loss - NOTABLE) <= NOTABLE - _SUSPECT
            if is_close or (max(fall, loss) >= _SUSPECT and judgement.nodes == NODES[0]):
                yield (judgement.nodes, 1, abs(loss - NOTABLE)), move

    def _explaining(self) -> Iterator[Step]:
        turning_point = self.turning_point

        def rank(move: int) -> tuple[bool, bool, bool]:
            return move != turning_point, not self.judgements[move].mark, not self.is_humans(move)

        for move in sorted(
            self.judgements.keys() - self.explanations - self.merits.keys(), key=rank
        ):
            turn, judgement = self.turns[move], self.judgements[move]
            if judgement.mark or judgement.cost >= _LOST_HEXAGON:
                yield Step(move, partial(explain, turn.before, turn.move, judgement))
            elif judgement.is_fine:
                yield Step(move, partial(merit_of, turn.before, turn.move))

    def _lost_for_good(self, move: int) -> float:
        seat, later = self._seat(move), range(move, len(self.turns))
        chances = [self.judgements[each].chances[seat] for each in later]
        chances += [self.judgements[each].before for each in later[1:] if self._seat(each) == seat]
        return self.judgements[move].before - max(chances)
