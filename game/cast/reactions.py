"""How a player takes what has happened, and whether a rival says anything about it."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from random import Random
from typing import NamedTuple

from ..analysis.moments import Moment, MomentKind
from ..rules import Colour, Position
from ..text import Message
from .characters import Mood, Occasion, Rival

_QUIET_TILES = 7
_ODDS_OF_SMALL_TALK = 0.45


class Reaction(NamedTuple):
    mood: Mood
    occasion: Occasion | None = None


def reaction_to(moment: Moment, colour: Colour, mover: Colour) -> Reaction | None:
    """None if the moment is nothing to this player."""
    is_own, suffers = moment.colour is colour, moment.victim is colour
    match moment.kind:
        case MomentKind.HEXAGON if is_own and mover is not colour:
            return Reaction(Mood.SMUG, Occasion.GIFT)
        case MomentKind.HEXAGON | MomentKind.DOUBLE | MomentKind.COMBO | MomentKind.BONUS:
            return _SCORES if is_own else Reaction(Mood.SHOCKED, Occasion.CONCEDES)
        case MomentKind.BLOCK if is_own or suffers:
            return Reaction(Mood.SMUG, Occasion.BLOCKS) if is_own else _BLOCKED
        case MomentKind.FORCED_SKIP if is_own or suffers:
            return Reaction(Mood.SMUG) if is_own else Reaction(Mood.BEATEN, Occasion.SKIPPED)
        case MomentKind.LEAD if is_own or suffers:
            return Reaction(Mood.SMUG, Occasion.LEADS) if is_own else _TRAILS
        case MomentKind.LAST_TILES:
            return Reaction(Mood.THINKING, Occasion.LAST_TILES)
    return None


def reaction_to_result(end: Position, colour: Colour) -> Reaction:
    if colour not in end.winners:
        return Reaction(Mood.BEATEN, Occasion.LOSES)
    return Reaction(Mood.HAPPY, Occasion.DRAWS if end.winners[1:] else Occasion.WINS)


_SCORES = Reaction(Mood.HAPPY, Occasion.SCORES)
_BLOCKED = Reaction(Mood.SHOCKED, Occasion.BLOCKED)
_TRAILS = Reaction(Mood.BEATEN, Occasion.TRAILS)
_SMALL_TALK = (Occasion.SCORES, Occasion.CONCEDES, Occasion.LAST_TILES)


class Chatter:
    """Keeps one table's rivals from talking too much, or saying anything twice."""

    def __init__(self, rng: Random, said: Container[str], note: Callable[[str], None]) -> None:
        """`note` must add a line to those `said`, which may be from before this table."""
        self._rng, self._said, self._note = rng, said, note
        self._last_at = -_QUIET_TILES

    def line(self, rival: Rival, occasion: Occasion) -> Message | None:
        fresh = [line for line in rival.lines.get(occasion, ()) if line not in self._said]
        if not fresh:
            return None
        self._note(line := self._rng.choice(fresh))
        return line

    def remark(
        self, chances: Sequence[tuple[Rival, Occasion]], tiles: int
    ) -> tuple[int, Message] | None:
        """Now and then, one line about a turn, with the index of the chance that it takes."""
        if not chances or abs(tiles - self._last_at) < _QUIET_TILES:
            return None
        index = min(range(len(chances)), key=lambda n: chances[n][1] in _SMALL_TALK)
        if chances[index][1] in _SMALL_TALK and self._rng.random() > _ODDS_OF_SMALL_TALK:
            return None
        if line := self.line(*chances[index]):
            self._last_at = tiles
            return index, line
        return None
