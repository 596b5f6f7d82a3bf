"""Predicts a game of two from the ratings, the seats, the length and the head start.

It works with the final margin in hexagons, in which all four add up. `tools.make_odds` measures its
table.
"""

from __future__ import annotations

import json
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import erf, sqrt
from typing import NamedTuple

from ..rules import Colour, Record, Variant
from ..system.resources import ASSETS
from .levels import LEVELS, interpolated

ODDS_FILE = ASSETS / "odds.json"
_ONE_LEVEL = 350  # points of rating, roughly
# Fitted to games between bots that were up to six levels apart.
_LOST_PER_POINT = {1200.0: 0.0, 2300.0: 1 / 2200}
"""How much a wide gap in rating shrinks the margin per point, by the stronger side's rating.

Over several levels the margin is less than the sum of the steps, as the hexagons run out. That is
more so the higher the rating.
"""


class Rung(NamedTuple):
    """The measured results of one bot level in one kind of game, in hexagons."""

    rating: int
    standing: float
    """The sum of the margins by which each level up to this one beats the level below."""
    second_seat: float
    """The mean margin by which the second seat beats the first, between two bots of this level."""
    spread: float
    """The standard deviation of the final margin between two bots of this level."""


class Terms(NamedTuple):
    """The conditions of a game that affect one player's chances, other than the ratings."""

    variant: Variant = Variant.ORIGINAL
    tiles: int | None = None
    seat: int = 0
    """The player's seat: 1 for going second, -1 for starting, and 0 where that is not known."""
    head_start: float = 0
    """The player's head start minus the rival's, in hexagons."""
    set_opening: bool = False

    @classmethod
    def of(cls, record: Record, colour: Colour, set_opening: bool = False) -> Terms:
        """Return one player's terms in a game of two."""
        (rival,) = (seat.colour for seat in record.seats if seat.colour is not colour)
        seat = 1 if record.seats[0].colour is rival else -1
        head_start = record.head_start.of(colour) - record.head_start.of(rival)
        return cls(record.variant, record.tiles, seat, head_start, set_opening)


class Margin(NamedTuple):
    """A predicted final lead in hexagons, as a normal distribution."""

    mean: float
    spread: float


def margin(rating: float, against: float, terms: Terms) -> Margin:
    """Predict a player's final lead over a rival, from their ratings and the game's terms."""

    def measured(figure: Callable[[Sequence[Rung]], float]) -> float:
        if terms.variant is not Variant.ORIGINAL:
            return figure(_ladders()[terms.variant.value])
        if terms.set_opening:
            return figure(_ladders()["set-quick" if terms.tiles else "set-full"])
        by_length = {
            float(game): figure(rungs) for game, rungs in _ladders().items() if game.isdigit()
        }
        return interpolated(by_length, terms.tiles or max(by_length))

    def between_them(name: str) -> float:
        middle = (rating + against) / 2
        return measured(
            lambda rungs: interpolated({r.rating: getattr(r, name) for r in rungs}, middle)
        )

    lead = measured(lambda rungs: _standing(rungs, rating) - _standing(rungs, against))
    lost_per_point = interpolated(_LOST_PER_POINT, max(rating, against))
    lead /= 1 + lost_per_point * max(abs(rating - against) - _ONE_LEVEL, 0)
    lead += terms.seat * between_them("second_seat") + terms.head_start
    return Margin(lead, between_them("spread"))


def expected_share(rating: float, against: float, terms: Terms) -> float:
    """Return a player's expected share of the win against a rival. A draw counts as half."""
    mean, spread = margin(rating, against, terms)
    return (1 + erf(mean / spread / sqrt(2))) / 2


@lru_cache(maxsize=64)  # New game asks on every frame
def even_level(rating: float, terms: Terms) -> float:
    """Return the bot level that is likeliest to give a player of this rating a close game."""
    return min(LEVELS, key=lambda level: abs(margin(rating, LEVELS[level].rating, terms).mean))


def _standing(rungs: Sequence[Rung], rating: float) -> float:
    """Return the `Rung.standing` for any rating, interpolated or extrapolated from the rungs."""
    above = min(max(bisect([rung.rating for rung in rungs], rating), 1), len(rungs) - 1)
    low, high = rungs[above - 1], rungs[above]
    slope = (high.standing - low.standing) / (high.rating - low.rating)
    return low.standing + slope * (rating - low.rating)


@cache
def _ladders() -> dict[str, list[Rung]]:
    """Return the rungs of each kind of game, by the tiles dealt to each seat or by its name."""
    table = json.loads(ODDS_FILE.read_bytes())
    return {game: [Rung(*rung) for rung in rungs] for game, rungs in table.items()}
