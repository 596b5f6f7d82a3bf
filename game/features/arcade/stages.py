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
    THREE = Message("Two rivals")
    FULL_GAME = Message("Full game")
    BOSS = Message("The boss")


class Stage(NamedTuple):
    rivals: tuple[Rival, ...]
    """One or two."""
    level: float
    variant: Variant
    tiles: int | None
    """For each seat, if it is a short game."""
    seat: int
    """The player's place in the order of turns, from 1."""
    lead: int
    """The player's head start, or below zero that of each rival."""
    games: Path | None
    """The file of games under way, of which the player takes one over."""
    laid: int
    """How many tiles are down in each of those."""
    margin: int
    """By how many hexagons the player must win for the third star."""
    clues: Clues
    is_last: bool

    @property
    def twist(self) -> Twist:
        """The first that applies."""
        twists = {
            Twist.THREE: self.rivals[1:],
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
        """In the order of turns."""
        colours = (c for c in (Colour.BLUE, Colour.RED, Colour.WHITE) if c is not player.colour)
        rivals = [rival.seated(next(colours), self.level) for rival in self.rivals]
        return [*rivals[: self.seat - 1], player, *rivals[self.seat - 1 :]]

    def deal(self, player: Seat, rng: Random, number: int = 0) -> Record:
        """Where a game is taken over, `number` says which. Raises ValueError for a faulty stage."""
        seats = self.seats(player)
        leads = {each.colour: -self.lead if each.is_bot else self.lead for each in seats}
        head_start = HeadStart.giving({colour: max(lead, 0) for colour, lead in leads.items()})
        record = deal(seats, rng, self.variant, tiles=self.tiles, head_start=head_start)
        if self.games:
            record = replace(take_over(self.games, number, seats), head_start=head_start)
        return replace(record, date=datetime.date.today())
