"""One lesson, and what it says to a try."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ...rules import IllegalMove, Move, Position, Record, Turn
from ...rules.tiles import COLOUR_WORDS
from ...text import Message
from .goals import LEARNER, Goal


@dataclass(frozen=True)
class Outcome:
    met: bool
    sentence: Message
    """The praise, or what this try did wrong."""
    turns: tuple[Turn, ...] = ()
    """What to show: nothing for an illegal move, else the move and any reply that punishes it."""
    sides: tuple[int, ...] = ()
    """The sides of an illegal move that clash."""


@dataclass(frozen=True)
class Lesson:
    key: str
    """The name under which progress is kept. It outlives any renumbering of the lessons."""
    title: Message
    text: Message
    task: Message
    praise: Message
    record: Record
    goals: tuple[Goal, ...]
    free: bool
    """Whether the lesson is about what is legal, so that illegal moves can be tried."""

    @cached_property
    def position(self) -> Position:
        """Where the learner moves."""
        return self.record.position()

    def judge(self, move: Move) -> Outcome:
        """Any move at all may be tried. The first goal that it misses is the one explained."""
        try:
            turn = self.record.turn(self.position, move)
        except IllegalMove as refusal:
            return Outcome(False, self._explain(move, refusal), sides=refusal.sides)
        for goal in self.goals:
            if miss := goal(turn):
                replies = [self.record.turn(turn.after, miss.reply)] if miss.reply else []
                return Outcome(False, miss.sentence, (turn, *replies))
        return Outcome(True, self.praise, (turn,))

    def solutions(self) -> tuple[Move, ...]:
        return tuple(move for move in self.position.legal_moves if self.judge(move).met)

    def _explain(self, move: Move, refusal: IllegalMove) -> Message:
        demand = self.position.table.demand(move.cell)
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
        held = move.face in self.position.hand(LEARNER).faces()
        if held and move.cell in self.position.table.border:
            return Message("The colours match, but you are Red, so you must join red to red.")
        return Message("You cannot place that, because {reason}.", reason=refusal.args[0])
