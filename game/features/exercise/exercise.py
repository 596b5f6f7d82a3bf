"""A position with a task for the learner, and the judging of a try at it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from ...analysis.goals import Goal
from ...analysis.proof import Proof
from ...rules import Move, Position, Record, Turn
from ...text import Message
from .outcome import Outcome
from .replies import encouragement, failure, replies, what_is_left


@dataclass(frozen=True)
class Exercise:
    """A position in which Red, the learner, must reach some goals whatever Blue does.

    In its methods, `played` is the moves of both players since the exercise began.
    """

    record: Record
    to_force: tuple[Goal, ...]
    """The goals that Red must reach against Blue's best defence."""
    task: Message
    praise: Message

    @cached_property
    def position(self) -> Position:
        """The position in which the learner begins."""
        return self.record.position()

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """Return the outcome of a legal move: whether it is right, and Blue's answer to it."""
        proof = self._proof(played)
        tried = (self.record.turn(proof.position, move),)
        defence, proof = replies(proof.after(move))
        turns = self._followed(tried, defence)
        if proof.met:
            return Outcome(True, self.praise, turns)
        if proof.is_forced:
            return Outcome(
                False, encouragement(turns), turns, goes_on=True, task=what_is_left(proof)
            )
        rest, reason = failure(proof, turns)
        return Outcome(False, reason, self._followed(turns, rest))

    def hint(self, played: Sequence[Move] = ()) -> Move:
        """Return a right move for the learner, after the moves that have been played."""
        return self._proof(played).best_move()

    def _proof(self, played: Sequence[Move]) -> Proof:
        """Return the proof of the goals in the position after these moves."""
        return reduce(Proof.after, played, Proof.of(self.position, self.to_force))

    def _followed(self, turns: tuple[Turn, ...], moves: Sequence[Move]) -> tuple[Turn, ...]:
        """Return the turns, followed by those that these further moves make."""
        for move in moves:
            turns += (self.record.turn(turns[-1].after, move),)
        return turns
