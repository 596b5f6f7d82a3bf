"""A position with goals to force, and what it says to a try."""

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
    """In its methods, `played` is the moves of both players since the exercise began."""

    record: Record
    to_force: tuple[Goal, ...]
    """What must be reached against Blue's best defence."""
    task: Message
    praise: Message

    @cached_property
    def position(self) -> Position:
        """Where the learner begins."""
        return self.record.position()

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """What comes of a legal move."""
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
        return self._proof(played).best_move()

    def _proof(self, played: Sequence[Move]) -> Proof:
        return reduce(Proof.after, played, Proof.of(self.position, self.to_force))

    def _followed(self, turns: tuple[Turn, ...], moves: Sequence[Move]) -> tuple[Turn, ...]:
        for move in moves:
            turns += (self.record.turn(turns[-1].after, move),)
        return turns
