"""What comes of a try."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules import Colour, IllegalMove, Move, Position, Turn
from ...rules.tiles import COLOUR_WORDS
from ...text import Message

LEARNER, RIVAL = Colour.RED, Colour.BLUE


@dataclass(frozen=True)
class Outcome:
    met: bool
    """Whether the exercise is passed."""
    sentence: Message
    """The praise, a word on the way, or what this try did wrong."""
    turns: tuple[Turn, ...] = ()
    """What to show: nothing for an illegal move, else the move and what follows from it."""
    sides: tuple[int, ...] = ()
    """The sides of an illegal move that clash."""
    goes_on: bool = False
    """Whether the move was right, and there is more to do."""
    task: Message | None = None
    """The task that is left, if its words have changed."""

    @property
    def is_wrong(self) -> bool:
        return not (self.met or self.goes_on)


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
                "Sides that touch must match, but your tile’s {own} would touch {other}: "
                "try turning it.",
                own=own,
                other=other,
            )
        return Message(
            "Here your tile’s {own} would touch {other}, and there is no red to join: "
            "try another cell.",
            own=own,
            other=other,
        )
    held = move.face in position.hand(LEARNER).faces()
    if held and move.cell in position.table.border:
        return Message("The colours match, but you are Red, so you must join red to red.")
    return Message("You cannot place that, because {reason}.", reason=refusal.args[0])
