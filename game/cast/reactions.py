"""Chooses a character's mood after something happens in a game, and what a rival says."""

from __future__ import annotations

from collections.abc import Callable, Container
from random import Random
from typing import NamedTuple

from ..analysis.moments import Moment, MomentKind
from ..rules import Colour, Position
from ..text import Message
from .characters import Mood, Occasion, Rival

_QUIET_TILES = 9


class Reaction(NamedTuple):
    """The mood that a character shows, and the occasion on which it may say a line."""

    mood: Mood
    occasion: Occasion | None = None


_OWN_AND_VICTIMS = {
    MomentKind.BLOCK: (
        Reaction(Mood.SMUG, Occasion.BLOCKS),
        Reaction(Mood.SHOCKED, Occasion.BLOCKED),
    ),
    MomentKind.FORCED_SKIP: (Reaction(Mood.SMUG), Reaction(Mood.BEATEN, Occasion.SKIPPED)),
    MomentKind.LEAD: (Reaction(Mood.SMUG, Occasion.LEADS), Reaction(Mood.BEATEN, Occasion.TRAILS)),
}
"""The reactions of the player who brings a moment about, and of its victim."""
_SCORES_AND_CONCEDES = (
    Reaction(Mood.HAPPY, Occasion.SCORES),
    Reaction(Mood.SHOCKED, Occasion.CONCEDES),
)
"""The reactions to any scoring: the scorer's, and everybody else's."""


def reaction_to(moment: Moment, colour: Colour, mover: Colour) -> Reaction | None:
    """Return how the player of a colour reacts to a moment, or None if it does not concern them."""
    if moment.kind is MomentKind.LAST_TILES:
        return Reaction(Mood.THINKING, Occasion.LAST_TILES)
    own, victims = _OWN_AND_VICTIMS.get(moment.kind, _SCORES_AND_CONCEDES)
    if moment.colour is not colour:
        return victims if moment.victim in (colour, None) else None
    is_gift = moment.kind is MomentKind.HEXAGON and mover is not colour
    return Reaction(Mood.SMUG, Occasion.GIFT) if is_gift else own


def reaction_to_result(end: Position, colour: Colour) -> Reaction:
    if colour not in end.winners:
        return Reaction(Mood.BEATEN, Occasion.LOSES)
    return Reaction(Mood.HAPPY, Occasion.DRAWS if end.winners[1:] else Occasion.WINS)


class Chatter:
    """A picker of the rivals' spoken lines, which keeps them rare and never repeats one."""

    def __init__(self, rng: Random, said: Container[str], note: Callable[[str], None]) -> None:
        """Set up the picker. `note` must add a line to `said`, which may hold earlier ones."""
        self._rng, self._said, self._note = rng, said, note
        self._last_at = -_QUIET_TILES

    def line(self, rival: Rival, occasion: Occasion) -> Message | None:
        fresh = [line for line in rival.lines.get(occasion, ()) if line not in self._said]
        if not fresh:
            return None
        self._note(line := self._rng.choice(fresh))
        return line

    def remark(self, rival: Rival, occasion: Occasion, tiles: int) -> Message | None:
        """Return a line for an event in play, unless somebody has spoken in the last few tiles.

        `tiles` is the number of tiles that are down.
        """
        if abs(tiles - self._last_at) < _QUIET_TILES:
            return None
        if line := self.line(rival, occasion):
            self._last_at = tiles
        return line
