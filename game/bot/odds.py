"""How a game of two is likely to end, from the ratings, the seats, the length and the head start.

It goes by the margin in hexagons, in which all four add up. `tools.make_odds` measures its table.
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
_LOST_PER_POINT = {1200.0: 0.0, 2300.0: 1 / 2200}
"""Over several levels the margin is less than the sum of the steps, as the hexagons run out. That
is more so the higher the stronger side's rating, by which this goes."""


class Rung(NamedTuple):
    """What was measured of one level in one kind of game, in hexagons."""

    rating: int
    standing: float
    """The margins of all the steps from the lowest level up to this one."""
    second_seat: float
    """By how much the second seat beats the first, between two bots of this level."""
    spread: float
    """The standard deviation of that margin."""


class Terms(NamedTuple):
    """What bears on one player's result, besides the ratings."""

    variant: Variant = Variant.ORIGINAL
    tiles: int | None = None
    seat: int = 0
    """1 for going second, -1 for starting, and 0 where that is not known."""
    head_start: float = 0
    """Less the rival's."""
    set_opening: bool = False

    @classmethod
    def of(cls, record: Record, colour: Colour, set_opening: bool = False) -> Terms:
        """Return one player's terms in a game of two."""
        (rival,) = (seat.colour for seat in record.seats if seat.colour is not colour)
        seat = 1 if record.seats[0].colour is rival else -1
        head_start = record.head_start.of(colour) - record.head_start.of(rival)
        return cls(record.variant, record.tiles, seat, head_start, set_opening)


class Margin(NamedTuple):
    """In hexagons, taken as normally distributed."""

    mean: float
    spread: float


def margin(rating: float, against: float, terms: Terms) -> Margin:
    """The player's final lead over the rival."""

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
    """The player's share of the win, a draw being half."""
    mean, spread = margin(rating, against, terms)
    return (1 + erf(mean / spread / sqrt(2))) / 2


@lru_cache(maxsize=64)  # New game asks on every frame
def even_level(rating: float, terms: Terms) -> float:
    """The level against which the player is likeliest to have a close game."""
    return min(LEVELS, key=lambda level: abs(margin(rating, LEVELS[level].rating, terms).mean))


def _standing(rungs: Sequence[Rung], rating: float) -> float:
    """On straight lines between the rungs, which run on beyond the first and the last."""
    above = min(max(bisect([rung.rating for rung in rungs], rating), 1), len(rungs) - 1)
    low, high = rungs[above - 1], rungs[above]
    slope = (high.standing - low.standing) / (high.rating - low.rating)
    return low.standing + slope * (rating - low.rating)


@cache
def _ladders() -> dict[str, list[Rung]]:
    """Return the table: by the tiles dealt to each seat, or by the name of another game."""
    table = json.loads(ODDS_FILE.read_bytes())
    return {game: [Rung(*rung) for rung in rungs] for game, rungs in table.items()}
