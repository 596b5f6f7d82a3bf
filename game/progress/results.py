"""A game as progress knows it: a ticket when it is dealt, and a result when it ends."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..bot.levels import LEVELS
from ..bot.odds import Terms, expected_share
from ..cast import the_cast
from ..rules import Colour, Record, Seat
from .players import Player, Tally

Series = tuple[tuple[Colour, ...], ...]
"""The winners of each game in a row of rematches."""


class Ticket(NamedTuple):
    """Shows that a game was dealt here, and to whom, whatever they are called by its end."""

    players: Mapping[Colour, str]
    series: Series = ()
    """The games of which it is a rematch."""
    mode: str = ""
    """The id of the mode that takes the game up again. Without one it is free play."""
    is_return: bool = False
    """Whether it plays the set opening of the game before it, from the other seat."""


class Result(NamedTuple):
    key: str
    """The same for a game and its copies, which have one result between them."""
    record: Record
    winners: tuple[Colour, ...]
    is_rated: bool = True
    """False for a game that only counts as won or lost, and so earns no medal either."""


def lone_rival(record: Record) -> Seat | None:
    """The bot, in a game of one human against one."""
    bots = [seat for seat in record.seats if seat.is_bot]
    return bots[0] if len(bots) == 1 and len(record.seats) == 2 else None


def credited(colour: Colour, result: Result, ids: Mapping[Colour, str], player: Player) -> Player:
    """The player who had this colour, with the game counted."""
    won, rivals, others = colour in result.winners, dict(player.rivals), dict(player.others)
    for seat in result.record.seats:
        other = the_cast().rival(seat).id if seat.is_bot else ids.get(seat.colour)
        if other is not None and seat.colour is not colour:
            tallies = rivals if seat.is_bot else others
            tallies[other] = tallies.get(other, Tally()).after(won, seat.colour in result.winners)
    tally = player.tally.after(won, result.winners != (colour,))
    return replace(player, tally=tally, rivals=rivals, others=others)


def rated(colour: Colour, result: Result, is_set: bool, is_aided: bool, player: Player) -> Player:
    """Only a game against one bot is rated. An aided one can lower the rating, but not raise it."""
    if not ((rival := lone_rival(result.record)) and rival.level):
        return player
    terms = Terms.of(result.record, colour, is_set)
    expected = expected_share(player.rating.value, LEVELS[rival.level].rating, terms)
    share = result.winners.count(colour) / len(result.winners)
    would_rise = share > 0 and share >= expected
    return player if is_aided and would_rise else player.rated(expected, share)


def decorated(colour: Colour, result: Result, player: Player) -> Player:
    """Return the player with the medal that an unaided game has won them, if it has."""
    seat, has_head_start = lone_rival(result.record), result.record.head_start.of(colour)
    if not (seat and seat.level) or has_head_start or result.winners != (colour,):
        return player
    rival = the_cast().rival(seat)
    if seat.level < player.medals.get(rival.id, rival.level):
        return player
    return replace(player, medals={**player.medals, rival.id: seat.level})
