"""The two kinds of lesson."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...rules import Move
from ...text import Message
from ..exercise import Exercise, Outcome, refused
from .goals import Goal


@dataclass(frozen=True)
class Lesson(Exercise):
    """An exercise with something to read. Unless it is on the rules, it is on strategy."""

    key: str
    """The name under which progress is kept. It outlives any renumbering of the lessons."""
    title: Message
    text: Message
    free: bool
    """Whether the lesson is about what is legal, so that illegal moves can be tried."""

    @property
    def is_strategy(self) -> bool:
        return bool(self.to_force)


@dataclass(frozen=True)
class RulesLesson(Lesson):
    """It takes one move, and has nothing to force."""

    goals: tuple[Goal, ...]

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """The first goal that the move misses is the one explained."""
        if refusal := refused(self.position, move):
            return refusal
        turn = self.record.turn(self.position, move)
        for goal in self.goals:
            if miss := goal(turn):
                reply = [miss.reply] if miss.reply else []
                return Outcome(False, miss.sentence, self._followed((turn,), reply))
        return Outcome(True, self.praise, (turn,))

    def solutions(self) -> tuple[Move, ...]:
        return tuple(move for move in self.position.legal_moves if self.judge(move).met)

    def hint(self, played: Sequence[Move] = ()) -> Move:
        return self.solutions()[0]
