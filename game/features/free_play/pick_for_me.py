"""Picks the rival and the level for an even game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from ...bot.odds import Terms, even_level
from ...cast import the_cast
from ...progress import Player, Roster
from ...rules import Colour, Seat
from ...storage import PickForMe
from .house_rules import Rules

_IN_TURN = 4  # rivals, so that the same one does not come every time


def matched(
    seats: Sequence[Seat], roster: Roster, rules: Rules, starter: Colour | None
) -> tuple[Seat, ...]:
    """Return the seats with a rival and a level picked for each that is left to Pick for me.

    `starter` is None if chance decides who starts.
    """
    if not any(isinstance(seat, PickForMe) for seat in seats):
        return tuple(seats)
    humans = [roster.player_at(seat, seats) or Player("", "") for seat in seats if not seat.is_bot]
    humans = humans or [Player("", "")]
    level = even_level(_mean([each.rating.value for each in humans]), _terms(seats, rules, starter))
    cast = the_cast()
    chosen = [cast.rival(seat) for seat in seats if seat.is_bot and not isinstance(seat, PickForMe)]
    rivals = [rival for rival in cast.nearest(level) if rival not in chosen] or chosen
    played = sum(player.tally.games for player in humans)
    coming = islice(cycle(rivals[:_IN_TURN]), played % _IN_TURN, None)
    return tuple(
        next(coming).seated(seat.colour, level) if isinstance(seat, PickForMe) else seat
        for seat in seats
    )


def _terms(seats: Sequence[Seat], rules: Rules, starter: Colour | None) -> Terms:
    """Return the terms of the odds for the humans, against the seats that are to be picked."""
    humans = [seat.colour for seat in seats if not seat.is_bot]
    unfilled = [seat.colour for seat in seats if isinstance(seat, PickForMe)]
    if not humans:
        return rules.terms
    given, conceded = (_mean([*map(rules.head_start.of, side)]) for side in (humans, unfilled))
    head_start = given - conceded
    seat = 0 if seats[2:] or starter is None else -1 if starter in humans else 1
    return rules.terms._replace(seat=seat, head_start=head_start)


def _mean(values: Sequence[int]) -> float:
    """Return the mean of the values. Importing `statistics` for it would slow every launch."""
    return sum(values) / len(values)
