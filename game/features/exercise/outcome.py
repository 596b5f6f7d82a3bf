"""The verdict on a learner's move in a lesson or a puzzle."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules import Colour, Turn
from ...text import Message

LEARNER, RIVAL = Colour.RED, Colour.BLUE


@dataclass(frozen=True)
class Outcome:
    """The verdict on a learner's move, with the words and the turns that explain it."""

    met: bool
    """Whether the move completes the task."""
    sentence: Message
    """What the learner is told: praise, encouragement, or why the move fails."""
    turns: tuple[Turn, ...] = ()
    """The turns to show: the learner's move, and those that follow from it."""
    goes_on: bool = False
    """Whether the move was right, but the task needs more moves."""
    task: Message | None = None
    """The wording of what is left of the task, if that has changed."""

    @property
    def is_wrong(self) -> bool:
        return not (self.met or self.goes_on)


def scores_for(colour: Colour, turn: Turn) -> bool:
    """Return whether a turn completes a hexagon of a colour, whoever laid the tile."""
    return any(hexagon.colour is colour for hexagon in turn.hexagons)
