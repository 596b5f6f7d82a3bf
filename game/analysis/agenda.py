"""What a review works out next. The order brings the worst mistakes to the screen first."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ..bot.ending import ALWAYS_SOLVED, is_in_reach, is_short
from ..rules import Record
from .explanation import Explanation, explain
from .judgement import LOSSES, NOTABLE, Judgement, Mark, confirm, judge, prove
from .merits import merit_of
from .reasons import Reason
from .review import Review

NODES = (400, 3_500, 12_000)
"""For each look at a move. Counted, so that a review comes out the same on every computer."""
POOL = 110_000
"""The nodes for a game's second and third looks. Only a move that would be shown gets more."""
PROOFS = 8_000
"""The nodes for solving a game's ending further back than its last eight tiles."""
_SUSPECT = 0.06
"""A loss that a deeper look may well turn into a mark."""

Finding = Judgement | Explanation | Reason


class Step(NamedTuple):
    """A piece of work on a move. It is picklable, and takes the keyword `cancelled`."""

    move: int
    task: Callable[..., Finding]


def review_of(record: Record) -> Review:
    """Worked out to the end, here and now."""
    agenda = Agenda(Review(record, record.replay()))
    while steps := agenda.steps():
        for move, task in steps:
            agenda.take(move, task())
    return agenda.review


class Agenda:
    """It keeps nothing of its own, so it can go on with any review that is partly done."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self._turns, self._judgements = review.turns, review.judgements

    @property
    def progress(self) -> float:
        """How far the marks have come, from 0 to 1."""
        done = NODES[0] * len(self._judgements) + min(self._pool_spent, POOL)
        return 1 if self.review.is_judged else done / (NODES[0] * len(self._turns) + POOL)

    def steps(self) -> list[Step]:
        """What can be worked out now, the most wanted first. Nothing, once all is known."""
        return [*self._explaining()] if self.review.is_judged else self._judging()

    def take(self, move: int, finding: Finding | None) -> None:
        """Take in the result of a step. Where it has failed, the review goes on past that move."""
        review = self.review
        if finding is None:
            review.failed.add(move)
            finding = self._judgements[move] if review.is_judged else self._passed_over(move)
        if isinstance(finding, Explanation):
            review.explanations[move] = finding
        elif isinstance(finding, Reason):
            review.merits[move] = finding
        else:
            self._judgements[move] = finding
            if len(self._judgements) == len(self._turns) and not self._judging():
                review.settled.update(self._judgements)
            elif self._is_beyond_doubt(move):
                review.settled.add(move)

    def _passed_over(self, move: int) -> Judgement:
        """Return a judgement that blames nothing, moves no graph and asks for no more work."""
        turn, judged = self._turns[move], self._judgements
        seats = turn.before.colours
        nearest = min(judged, key=lambda each: abs(each - move), default=None)
        chances = (1 / len(seats),) * len(seats) if nearest is None else judged[nearest].chances
        chance = round(chances[seats.index(turn.mover)], 2)
        return Judgement(turn.move, chance, chance, chances, 0, False, False, NODES[-1], 1)

    def _judging(self) -> list[Step]:
        unseen = [move for move in range(len(self._turns)) if move not in self._judgements]
        if glances := [move for move in unseen if not self._is_late(move)]:
            return [self._look(move, NODES[0]) for move in glances]
        if step := next(self._checks_of_marks(), None):
            return [step]
        if unseen:
            return [self._look(move, NODES[1]) for move in reversed(unseen)]
        for work in (self._checks_of_costliest, self._proofs, self._closer_looks):
            if step := next(work(), None):
                return [step]
        return []

    def _checks_of_marks(self) -> Iterator[Step]:
        """No mark or star rests on a glance, and among three none on fewer than three looks."""

        def rank(move: int) -> tuple[bool, int, float]:
            judgement = self._judgements[move]
            return judgement.loss < LOSSES[Mark.MISTAKE], -judgement.nodes, -judgement.loss

        for move in sorted(self._judgements, key=rank):
            judgement = self._judgements[move]
            if (judgement.mark and not self._is_checked(move)) or (
                judgement.is_fine and judgement.nodes == NODES[0] and not judgement.is_exact
            ):
                yield self._deeper(move)

    def _checks_of_costliest(self) -> Iterator[Step]:
        for colour in self.review.losers:
            for move in self.review.costliest(colour):
                judgement = self._judgements[move]
                if judgement.nodes == NODES[0] and not judgement.is_exact:
                    yield self._deeper(move)

    def _proofs(self) -> Iterator[Step]:
        """The marks first, and then back from the end for as long as the proofs succeed."""
        turns, judgements = self._turns, self._judgements
        moves = [move for move in sorted(judgements, reverse=True) if self._may_be_proved(move)]
        left = PROOFS - sum(judgements[move].proof_nodes for move in moves)
        unproved = [move for move in moves if not judgements[move].is_exact]
        for move in [move for move in unproved if judgements[move].mark] + unproved[:1]:
            if left > 0 and not judgements[move].proof_nodes:
                turn = turns[move]
                yield Step(move, partial(prove, turn.before, turn.move, judgements[move], left))

    def _closer_looks(self) -> Iterator[Step]:
        """At the most doubtful moves, while the pool can pay."""
        left = POOL - self._pool_spent
        for _, move in sorted(self._doubts()):
            judgement = self._judgements[move]
            is_final = judgement.is_exact or judgement.proof_nodes or move in self.review.settled
            if not is_final and any(judgement.nodes < nodes <= left for nodes in NODES):
                yield self._deeper(move)

    def _doubts(self) -> Iterator[tuple[tuple[int, int, float], int]]:
        """Moves under their ranks: first where graph and marks disagree, then the close calls,
        and last any move of an open game, in which a glance may have missed something."""
        for move, judgement in self._judgements.items():
            fall, loss = self.review.fall(move), judgement.loss
            if move and abs(fall - loss) >= NOTABLE / 2 and (fall >= NOTABLE) != (loss >= NOTABLE):
                for each in (move, move - 1):
                    yield (self._judgements[each].nodes, 0, -abs(fall - loss)), each
            is_close = abs(loss - NOTABLE) <= NOTABLE - _SUSPECT
            if is_close or (max(fall, loss) >= _SUSPECT and judgement.nodes == NODES[0]):
                yield (judgement.nodes, 1, abs(loss - NOTABLE)), move
            if judgement.nodes == NODES[0] and _SUSPECT < judgement.before < 1 - _SUSPECT:
                yield (NODES[-1], 2, -loss), move

    def _explaining(self) -> Iterator[Step]:
        review = self.review
        key_move, shown = review.key_move, review.to_learn_from

        def rank(move: int) -> tuple[bool, bool, bool, int]:
            return move != key_move, move not in shown, not review.is_humans(move), move

        done = {*review.explanations, *review.merits, *review.failed}
        for move in sorted(self._judgements.keys() - done, key=rank):
            turn, judgement = self._turns[move], self._judgements[move]
            if move in shown:
                yield Step(move, partial(explain, turn.before, turn.move, judgement))
            elif judgement.is_fine:
                yield Step(move, partial(merit_of, turn.before, turn.move))
            elif judgement.best != turn.move:
                yield Step(move, partial(merit_of, turn.before, judgement.best))

    def _look(self, move: int, nodes: int) -> Step:
        turn, known = self._turns[move], self._judgements.get(move)
        rivals = [known.best] if known else []
        return Step(move, partial(judge, turn.before, turn.move, nodes, rivals))

    def _deeper(self, move: int) -> Step:
        turn, known = self._turns[move], self._judgements[move]
        nodes = next(nodes for nodes in NODES if nodes > known.nodes)
        if self._has_three and nodes == NODES[-1]:
            return Step(move, partial(confirm, turn.before, turn.move, known, nodes))
        return self._look(move, nodes)

    def _is_checked(self, move: int) -> bool:
        judgement = self._judgements[move]
        return judgement.is_exact or judgement.nodes >= NODES[2 if self._has_three else 1]

    def _is_beyond_doubt(self, move: int) -> bool:
        """Such a mark is shown at once, and is not looked at again."""
        judgement = self._judgements[move]
        is_clear = judgement.loss >= LOSSES[Mark.MISTAKE] and self._is_checked(move)
        return is_clear and (judgement.is_exact or not self._may_be_proved(move))

    def _is_late(self, move: int) -> bool:
        """In the last tiles a glance misleads most, so the first look is a full one."""
        return self._turns[move].before.tiles_left <= ALWAYS_SOLVED

    def _may_be_proved(self, move: int) -> bool:
        position = self._turns[move].before
        return is_in_reach(position) and not is_short(position)

    @property
    def _has_three(self) -> bool:
        return len(self.review.record.seats) == 3

    @property
    def _pool_spent(self) -> int:
        moves = (move for move in self._judgements if not self._is_late(move))
        looks = (NODES[1 : NODES.index(self._judgements[move].nodes) + 1] for move in moves)
        return sum(map(sum, looks))
