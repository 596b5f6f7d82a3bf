"""The best thing that each player did in a game, for the score screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
    """For everybody who laid a tile. Of two things that are as good, the later is taken."""
    every = [each for ply in range(len(turns)) for each in _praises(turns[: ply + 1])]
    return {each.turn.mover: each for each in sorted(every, key=lambda each: each.worth)}


def _praises(turns: Sequence[Turn]) -> Iterator[Praise]:
    """All that can be said for the latest turn. There is always something."""
    turn = turns[-1]
    for moment in moments(turns):
        if moment.colour is turn.mover and (said := _said_of(moment)):
            yield Praise(*said, turn)
    begun = set(turn.after.open_hexagons) - set(turn.before.open_hexagons)
    if any(hexagon.colour is turn.mover for hexagon in begun):
        yield Praise(0.9, Message("Set up a hexagon"), turn)
    if sides := sum(cell in turn.before.table for cell in turn.move.cell.neighbours()):
        words = Plural("Found a tile that fits", "Matched {count} sides with one tile", sides)
        yield Praise(sides / 10, words, turn)
    else:
        yield Praise(0, Message("Laid the first tile"), turn)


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
        case MomentKind.HEXAGON:
            return 1, Message("Closed a hexagon")
    return None
