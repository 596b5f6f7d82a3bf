"""What the score screen says of a game of free play. It spares a beginner the bad news."""

from __future__ import annotations

from collections.abc import Iterator

from ...play import ScoreCard
from ...progress import Player, Series
from ...rules import Colour, Record
from ...text import Message, signed

A_COPY = ScoreCard(Message("A copy"), remark=Message("Its game is over: it does not count."))


def rating_card(was: Player, now: Player) -> Iterator[ScoreCard]:
    """For a game that could be rated. If the rating took no note of it, it was aided."""
    if now.is_settled:
        title = Message("Rating {rating}", rating=now.rating.value)
        if now.history == was.history:
            yield ScoreCard(title, remark=Message("With help, it cannot rise."))
        else:
            change = signed(now.rating.value - was.rating.value)
            yield ScoreCard(title, [(Message("This game"), change)])


def series_card(setup: Record, series: Series) -> Iterator[ScoreCard]:
    """Once every human has a win to show."""
    wins = {seat.colour: series.count((seat.colour,)) for seat in setup.seats}
    if series[1:] and all(wins[seat.colour] or seat.is_bot for seat in setup.seats):
        lines: list[tuple[str | Colour, str]] = [
            (colour, str(wins[colour])) for colour in sorted(wins, key=lambda c: -wins[c])
        ]
        if draws := len(series) - sum(wins.values()):
            lines.append((Message("Draws"), str(draws)))
        yield ScoreCard(Message("Tally"), lines)
