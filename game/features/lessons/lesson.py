"""The two kinds of lesson."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...analysis.reasons import ReasonKind
from ...rules import Move
from ...text import Message
from ..exercise import Exercise, Outcome
from .chapters import Chapter
from .checks import CHECKS, Check


@dataclass(frozen=True)
class Lesson(Exercise):
    """An exercise with a text to read. Unless it is a `OneMoveLesson`, Blue defends."""

    key: str
    """The name under which progress is kept."""
    title: Message
    text: Message
    chapter: Chapter
    mistake: Message
    """What Progress calls the mistake that it helps with. Not every lesson has one."""
    mends: tuple[ReasonKind, ...]
    """The review's reasons that count as that mistake."""

    @property
    def counts_room(self) -> bool:
        """Whether it is about the cells on which Blue can play, which are then marked."""
        return False


@dataclass(frozen=True)
class OneMoveLesson(Lesson):
    """A lesson that is passed by one move, if that passes all its checks."""

    checks: tuple[Check, ...]

    @property
    def counts_room(self) -> bool:
        return CHECKS["cramp"] in self.checks

    def judge(self, move: Move, played: Sequence[Move] = ()) -> Outcome:
        """The first check that the move fails is the one explained."""
        turn = self.record.turn(self.position, move)
        for check in self.checks:
            if miss := check(turn):
                reply = [miss.reply] if miss.reply else []
                return Outcome(False, miss.sentence, self._followed((turn,), reply))
        return Outcome(True, self.praise, (turn,))

    def solutions(self) -> tuple[Move, ...]:
        return tuple(move for move in self.position.legal_moves if self.judge(move).met)

    def hint(self, played: Sequence[Move] = ()) -> Move:
        return self.solutions()[0]
