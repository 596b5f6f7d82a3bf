"""One lesson, and what it says to a try."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from ...analysis.proof import Goal as ForcedGoal
from ...analysis.proof import Proof
from ...rules import IllegalMove, Move, Position, Record, Turn
from ...rules.tiles import COLOUR_WORDS
from ...text import Message
from .goals import LEARNER, Goal
from .replies import encouragement, failure, replies, what_is_left


@dataclass(frozen=True)
class Outcome:
    met: bool
    """Whether the lesson is passed."""
    sentence: Message
    """The praise, a word on the way, or what this try did wrong."""
    turns: tuple[Turn, ...] = ()
    """What to show: nothing for an illegal move, else the move and what follows from it."""
    sides: tuple[int, ...] = ()
    """The sides of an illegal move that clash."""
    goes_on: bool = False
    """Whether the move was right, and there is more to do."""
    task: Message | None = None
    """What that is, if not the lesson's task as it stands."""

    @property
    def is_wrong(self) -> bool:
        return not (self.met or self.goes_on)


@dataclass(frozen=True)
class Lesson:
    """Where a method takes `played`, those are both players' moves since the lesson began."""

    key: str
    """The name under which progress is kept. It outlives any renumbering of the lessons."""
    title: Message
    text: Message
    task: Message
    praise: Message
    record: Record
    goals: tuple[Goal, ...]
    """What the one move must do, in a lesson on the rules."""
    to_force: tuple[ForcedGoal, ...]
    """What must be reached against Blue's best defence, in a lesson on strategy."""
    free: bool
    """Whether the lesson is about what is legal, so that illegal moves can be tried."""

    @cached_property
    def position(self) -> Position:
        """Where the learner begins."""
        return self.record.position()

    @property
    def is_strategy(self) -> bool:
        return bool(self.to_force)

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """Any move at all may be tried. On strategy, this takes too long for a frame."""
        proof = self._proof(played)
        if refusal := refused(proof.position, move):
            return refusal
        turn = self.record.turn(proof.position, move)
        return self._play_on(turn, proof.after(move)) if self.is_strategy else self._check(turn)

    def solutions(self) -> tuple[Move, ...]:
        """The right first moves."""
        if self.is_strategy:
            return self._proof(()).solutions()
        return tuple(move for move in self.position.legal_moves if self.judge(move).met)

    def hint(self, played: Sequence[Move] = ()) -> Move:
        return self._proof(played).best_move() if self.is_strategy else self.solutions()[0]

    def _proof(self, played: Sequence[Move]) -> Proof:
        return reduce(Proof.after, played, Proof.of(self.position, self.to_force))

    def _check(self, turn: Turn) -> Outcome:
        """The first goal that the move misses is the one explained."""
        for goal in self.goals:
            if miss := goal(turn):
                reply = [miss.reply] if miss.reply else []
                return Outcome(False, miss.sentence, self._followed((turn,), reply))
        return Outcome(True, self.praise, (turn,))

    def _play_on(self, turn: Turn, proof: Proof) -> Outcome:
        defence, proof = replies(proof)
        turns = self._followed((turn,), defence)
        if proof.met:
            return Outcome(True, self.praise, turns)
        if proof.is_forced:
            return Outcome(
                False, encouragement(turns), turns, goes_on=True, task=what_is_left(proof)
            )
        rest, reason = failure(proof, turns)
        return Outcome(False, reason, self._followed(turns, rest))

    def _followed(self, turns: tuple[Turn, ...], moves: Sequence[Move]) -> tuple[Turn, ...]:
        for move in moves:
            turns += (self.record.turn(turns[-1].after, move),)
        return turns


def refused(position: Position, move: Move) -> Outcome | None:
    """What is said to a move, if it is illegal."""
    if (refusal := position.refusal(move)) is None:
        return None
    return Outcome(False, _explain(position, move, refusal), sides=refusal.sides)


def _explain(position: Position, move: Move, refusal: IllegalMove) -> Message:
    demand = position.table.demand(move.cell)
    if refusal.sides and (facing := demand[refusal.sides[0]]):
        own, other = COLOUR_WORDS[move.face.sides[refusal.sides[0]]], COLOUR_WORDS[facing]
        if LEARNER in demand:
            return Message(
                "Sides that touch must match, but your tile's {own} would touch {other}: "
                "try turning it.",
                own=own,
                other=other,
            )
        return Message(
            "Here your tile's {own} would touch {other}, and there is no red to join: "
            "try another cell.",
            own=own,
            other=other,
        )
    held = move.face in position.hand(LEARNER).faces()
    if held and move.cell in position.table.border:
        return Message("The colours match, but you are Red, so you must join red to red.")
    return Message("You cannot place that, because {reason}.", reason=refusal.args[0])
