"""The best thing that each player did in a game, for the score screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Colour, Turn
from ..text import Message, Plural
from .moments import Moment, MomentKind, moments


class Praise(NamedTuple):
    worth: float
    words: Message
    turn: Turn
    """The player's own, on which they did it."""


def best_of_each(turns: Sequence[Turn]) -> dict[Colour, Praise]:
    """Return the praise of each player who did something notable. Of equals, the later is taken."""
    every = [
        Praise(*said, turn)
        for ply, turn in enumerate(turns, 1)
        for moment in moments(turns[:ply])
        if moment.colour is turn.mover and (said := _said_of(moment))
    ]
    return {each.turn.mover: each for each in sorted(every, key=lambda each: each.worth)}


def _said_of(moment: Moment) -> tuple[float, Message] | None:
    size = moment.size
    match moment.kind:
        case MomentKind.BONUS:
            return 9, Message("Surrounded the solid")
        case MomentKind.DOUBLE:
            return 4 * size, Message("Closed {count} hexagons with one tile", count=size)
        case MomentKind.FORCED_SKIP:
            return 7, Message("Left a rival with no move")
        case MomentKind.COMBO:
            return 3 * size, Message("Scored on {count} turns in a row", count=size)
        case MomentKind.LEAD:
            return 5, Message("Came from behind to lead")
        case MomentKind.BLOCK:
            return 4 * size, Plural("Blocked a hexagon", "Blocked {count} hexagons at once", size)
    return None
