"""One stage of a course: its twist, and how it is dealt."""

from __future__ import annotations

import datetime
from dataclasses import replace
from enum import Enum
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...analysis.preview import Clues
from ...cast import Rival
from ...rules import Colour, HeadStart, Record, Seat, Variant, deal
from ...text import Message
from .take_overs import take_over


class Twist(Enum):
    """The kinds of stage, each with the name that the player sees."""

    SPRINT = Message("Sprint")
    CATCH_UP = Message("Catch up")
    HOLD_THE_LEAD = Message("Hold the lead")
    ENDING = Message("Take over")
    RANDOM = Message("Random")
    TACTICAL = Message("Tactical")
    TWO_RIVALS = Message("Two rivals")
    FULL_GAME = Message("Full game")
    BOSS = Message("The boss")


class Stage(NamedTuple):
    """One stage of an arcade course: its rivals, its house rules and its margin for stars."""

    rivals: tuple[Rival, ...]
    """The one or two rivals that the player meets."""
    level: float
    variant: Variant
    tiles: int | None
    """How many tiles each seat is dealt, or None for a full game."""
    seat: int
    """The player's place in the order of turns, from 1."""
    lead: int
    """The player's head start in hexagons. If negative, each rival has it instead."""
    games: Path | None
    """The file of half-played games of which the player takes one over, if any."""
    laid: int
    """How many tiles are already down in a game that is taken over."""
    margin: int
    """By how many hexagons the player must win for the third star."""
    clues: Clues
    is_last: bool

    @property
    def twist(self) -> Twist:
        """The kind of stage that this is. If several kinds fit, it is the first listed here."""
        twists = {
            Twist.TWO_RIVALS: self.rivals[1:],
            Twist.RANDOM: self.variant is Variant.RANDOM,
            Twist.TACTICAL: self.variant is Variant.TACTICAL,
            Twist.ENDING: self.games,
            Twist.CATCH_UP: self.lead < 0,
            Twist.HOLD_THE_LEAD: self.lead > 0,
            Twist.SPRINT: self.tiles,
            Twist.BOSS: self.is_last,
        }
        return next(filter(twists.get, twists), Twist.FULL_GAME)

    def title(self, number: int) -> Message:
        return Message("Stage {number} · {twist}", number=number, twist=self.twist.value)

    def seats(self, player: Seat) -> list[Seat]:
        """Return the seats of the player and the rivals, in the order of turns."""
        colours = (c for c in (Colour.BLUE, Colour.RED, Colour.WHITE) if c is not player.colour)
        rivals = [rival.seated(next(colours), self.level) for rival in self.rivals]
        return [*rivals[: self.seat - 1], player, *rivals[self.seat - 1 :]]

    def deal(self, player: Seat, rng: Random, number: int = 0) -> Record:
        """Return the record with which the stage begins. Raises ValueError for a faulty stage.

        Where a game is taken over, `number` says which.
        """
        seats = self.seats(player)
        leads = {each.colour: -self.lead if each.is_bot else self.lead for each in seats}
        head_start = HeadStart.giving({colour: max(lead, 0) for colour, lead in leads.items()})
        record = deal(seats, rng, self.variant, tiles=self.tiles, head_start=head_start)
        if self.games:
            record = replace(take_over(self.games, number, seats), head_start=head_start)
        return replace(record, date=datetime.date.today())
