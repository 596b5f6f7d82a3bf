"""Picks the rival and the level for an even game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from ...bot.levels import nearest_level
from ...cast import the_cast
from ...progress import Player, Roster
from ...rules import Seat
from ...storage import MatchMe

_IN_TURN = 4  # rivals, so that the same one does not come every time


def matched(seats: Sequence[Seat], roster: Roster) -> tuple[Seat, ...]:
    """The seats, with a rival in each that was left to Match me."""
    humans = [roster.player_at(seat, seats) or Player("", "") for seat in seats if not seat.is_bot]
    humans = humans or [Player("", "")]
    level = nearest_level(sum(player.rating.value for player in humans) / len(humans))
    cast = the_cast()
    chosen = [cast.rival(seat) for seat in seats if seat.is_bot and not isinstance(seat, MatchMe)]
    rivals = [rival for rival in cast.nearest(level) if rival not in chosen] or chosen
    played = sum(player.tally.games for player in humans)
    coming = islice(cycle(rivals[:_IN_TURN]), played % _IN_TURN, None)
    return tuple(
        next(coming).seated(seat.colour, level) if isinstance(seat, MatchMe) else seat
        for seat in seats
    )
