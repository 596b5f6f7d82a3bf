"""What comes of a try."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules import Colour, Turn
from ...text import Message

LEARNER, RIVAL = Colour.RED, Colour.BLUE


@dataclass(frozen=True)
class Outcome:
    met: bool
    """Whether the exercise is passed."""
    sentence: Message
    """The praise, a word on the way, or what this try did wrong."""
    turns: tuple[Turn, ...] = ()
    """What to show: the move, and what follows from it."""
    goes_on: bool = False
    """Whether the move was right, and there is more to do."""
    task: Message | None = None
    """The task that is left, if its words have changed."""

    @property
    def is_wrong(self) -> bool:
        return not (self.met or self.goes_on)
