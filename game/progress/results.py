"""What the progress records of a game: a ticket when it is dealt, and a result when it ends."""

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
    """The record that an unfinished game was dealt on this computer, and to which players."""

    players: Mapping[Colour, str]
    """The id of the player of each colour, which holds even if they are renamed."""
    series: Series = ()
    """The winners of the earlier games, if this one is a rematch."""
    mode: str = ""
    """The id of the mode in which the game is resumed. Empty means free play."""
    is_return: bool = False
    """Whether the game replays the previous game's set opening with the seats swapped."""


class Result(NamedTuple):
    """The outcome of a finished game, to be counted in the players' progress."""

    key: str
    """The key that identifies the game. Its copies share it, so that only one is counted."""
    record: Record
    winners: tuple[Colour, ...]
    is_rated: bool = True
    """Whether the game can change a rating or win a medal, besides counting in the tallies."""


def lone_rival(record: Record) -> Seat | None:
    """Return the bot's seat if the game is one human against one bot, and else None."""
    bots = [seat for seat in record.seats if seat.is_bot]
    return bots[0] if len(bots) == 1 and len(record.seats) == 2 else None


def with_tallies(
    colour: Colour, result: Result, ids: Mapping[Colour, str], player: Player
) -> Player:
    """Return the player who had this colour, with the game added to their tallies."""
    won, rivals, others = colour in result.winners, dict(player.rivals), dict(player.others)
    for seat in result.record.seats:
        other = the_cast().rival(seat).id if seat.is_bot else ids.get(seat.colour)
        if other is not None and seat.colour is not colour:
            tallies = rivals if seat.is_bot else others
            tallies[other] = tallies.get(other, Tally()).after(won, seat.colour in result.winners)
    tally = player.tally.after(won, result.winners != (colour,))
    return replace(player, tally=tally, rivals=rivals, others=others)


def with_rating(
    colour: Colour, result: Result, is_set: bool, is_aided: bool, player: Player
) -> Player:
    """Return the player with their rating moved by a game, if it was against one bot.

    A game with help can lower the rating, but not raise it.
    """
    if not ((rival := lone_rival(result.record)) and rival.level):
        return player
    terms = Terms.of(result.record, colour, is_set)
    expected = expected_share(player.rating.value, LEVELS[rival.level].rating, terms)
    share = result.winners.count(colour) / len(result.winners)
    would_rise = share > 0 and share >= expected
    rated = replace(player, rating=player.rating.after(expected, share), history=player.ratings)
    return player if is_aided and would_rise else rated


def with_medal(colour: Colour, result: Result, player: Player) -> Player:
    """Return the player with a rival's medal, if this game has won it.

    It takes a win against that rival alone, with no head start, at no less than the rival's own
    level or that of an earlier medal.
    """
    seat, has_head_start = lone_rival(result.record), result.record.head_start.of(colour)
    if not (seat and seat.level) or has_head_start or result.winners != (colour,):
        return player
    rival = the_cast().rival(seat)
    if seat.level < player.medals.get(rival.id, rival.level):
        return player
    return replace(player, medals={**player.medals, rival.id: seat.level})
