"""The cards on the score screen after a game of free play: the rating, and the tally."""

from __future__ import annotations

from collections.abc import Iterator

from ...play import ScoreCard
from ...progress import Player, Series
from ...rules import Colour, Record
from ...text import Message, signed

A_COPY = ScoreCard(Message("A copy"), remark=Message("Its game is over: it does not count."))


def rating_card(was: Player, now: Player) -> ScoreCard:
    """Return the card that shows how a game changed a player's rating.

    If the game did not count for the rating, the card says that this is because it had help.
    """
    title = Message("Rating {rating}", rating=now.rating.value)
    if now.history == was.history:
        return ScoreCard(title, remark=Message("With help, it cannot rise."))
    return ScoreCard(title, [(Message("This game"), signed(now.rating.value - was.rating.value))])


def series_card(setup: Record, series: Series) -> Iterator[ScoreCard]:
    """Yield the card with the tally of a series of rematches, once every human has a win.

    That spares a beginner the bad news.
    """
    wins = {seat.colour: series.count((seat.colour,)) for seat in setup.seats}
    if series[1:] and all(wins[seat.colour] or seat.is_bot for seat in setup.seats):
        lines: list[tuple[str | Colour, str]] = [
            (colour, str(wins[colour])) for colour in sorted(wins, key=lambda c: -wins[c])
        ]
        if draws := len(series) - sum(wins.values()):
            lines.append((Message("Draws"), str(draws)))
        yield ScoreCard(Message("Tally"), lines)
