"""A lesson: an exercise with a text to read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...rules import Move
from ...text import Message
from ..exercise import Exercise, Outcome
from .chapters import Chapter
from .checks import Check


@dataclass(frozen=True)
class Lesson(Exercise):
    """An exercise with a text to read.

    It has either `checks`, which a single move must pass, or goals `to_force` against Blue.
    """

    key: str
    """The name under which the lesson is ticked off in a player's progress."""
    title: Message
    text: Message
    chapter: Chapter
    checks: tuple[Check, ...]
    """The tests that the learner's move must pass, in a lesson of one move."""

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """Return the outcome of a legal move. Of the checks that fail, the first is explained."""
        if self.to_force:
            return super().judge(move, played)
        turn = self.record.turn(self.position, move)
        for check in self.checks:
            if miss := check(turn):
                reply = [miss.reply] if miss.reply else []
                return Outcome(False, miss.sentence, self._followed((turn,), reply))
        return Outcome(True, self.praise, (turn,))

    def solutions(self) -> tuple[Move, ...]:
        """Return every right first move."""
        return tuple(move for move in self.position.legal_moves if not self.judge(move).is_wrong)

    def hint(self, played: Sequence[Move] = ()) -> Move:
        return super().hint(played) if self.to_force else self.solutions()[0]
