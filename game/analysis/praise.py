"""Picks the best thing that each player did in a game, for the score screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Colour, Turn
from ..text import Message, Plural
from .moments import MomentKind, moments


class Praise(NamedTuple):
    """A notable thing that a player did, in words, with a worth by which to rank it."""

    worth: float
    words: Message
    turn: Turn
    """The turn on which the player did the thing that is praised."""


def best_of_each(turns: Sequence[Turn]) -> dict[Colour, Praise]:
    """Return the highest praise of each player who earned any. Of equals, it is the later."""
    every = [
        Praise(*said, turn)
        for ply, turn in enumerate(turns, 1)
        for moment in moments(turns[:ply])
        if moment.colour is turn.mover and (said := _praises(moment.size).get(moment.kind))
    ]
    return {each.turn.mover: each for each in sorted(every, key=lambda each: each.worth)}


def _praises(size: int) -> dict[MomentKind, tuple[float, Message]]:
    """Return the worth and the words of each kind of moment that earns praise, at this size."""
    return {
        MomentKind.BONUS: (9, Message("Surrounded the solid")),
        MomentKind.DOUBLE: (4 * size, Message("Closed {count} hexagons with one tile", count=size)),
        MomentKind.FORCED_SKIP: (7, Message("Left a rival with no move")),
        MomentKind.COMBO: (3 * size, Message("Scored on {count} turns in a row", count=size)),
        MomentKind.LEAD: (5, Message("Came from behind to lead")),
        MomentKind.BLOCK: (
            4 * size,
            Plural("Blocked a hexagon", "Blocked {count} hexagons at once", size),
        ),
    }
