"""One lesson, and what it says to a try."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..rules import IllegalMove, Move, Position, Record, Turn
from .goals import LEARNER, Goal


@dataclass(frozen=True)
class Outcome:
    met: bool
    sentence: str
    """The praise, or what this try did wrong."""
    turns: tuple[Turn, ...] = ()
    """What to show: nothing for an illegal move, else the move and any reply that punishes it."""
    sides: tuple[int, ...] = ()
    """The sides of an illegal move that clash."""


@dataclass(frozen=True)
class Lesson:
    key: str
    """The name under which progress is kept. It outlives any renumbering of the lessons."""
    title: str
    text: str
    task: str
    praise: str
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
            if fault := goal(turn):
                replies = [self.record.turn(turn.after, fault.reply)] if fault.reply else []
                return Outcome(False, fault.sentence, (turn, *replies))
        return Outcome(True, self.praise, (turn,))

    def solutions(self) -> tuple[Move, ...]:
        return tuple(move for move in self.position.legal_moves if self.judge(move).met)

    def _explain(self, move: Move, refusal: IllegalMove) -> str:
        demand = self.position.table.demand(move.cell)
        if refusal.sides:
            side = refusal.sides[0]
            meeting = f"your tile's {move.face.sides[side]} would touch {demand[side]}"
            if LEARNER in demand:
                return f"Sides that touch must match, but {meeting}: try turning it."
            return f"Here {meeting}, and there is no red to join: try another cell."
        held = move.face in self.position.hand(LEARNER).faces()
        if held and move.cell in self.position.table.border:
            return "The colours match, but you are Red, so you must join red to red."
        return f"You cannot place that, because {refusal}."
