"""A player, and what they have to show."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from ..bot.levels import LEVELS
from .rating import Rating
from .solver import Solver


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    def after(self, won: bool, other_won: bool) -> Tally:
        """A game that a third has won leaves it as it is."""
        return Tally(
            self.wins + (won and not other_won),
            self.losses + (other_won and not won),
            self.draws + (won and other_won),
        )


class HighScore(NamedTuple):
    run: str
    player: str
    points: int
    stages: int
    """How many were won; in a Rush, the puzzles solved."""
    date: datetime.date


@dataclass(frozen=True)
class Player:
    id: str
    """Stays the same when they are renamed."""
    name: str
    """Empty for whoever plays alone without giving one."""
    face: str = ""
    tally: Tally = field(default_factory=Tally)
    rating: Rating = field(default_factory=Rating)
    history: tuple[int, ...] = ()
    """The rating before each game that counted for it."""
    rivals: Mapping[str, Tally] = field(default_factory=dict)
    others: Mapping[str, Tally] = field(default_factory=dict)
    """Against other players, by their ids."""
    stars: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each course, the most at each stage that they have won."""
    best: Mapping[str, int] = field(default_factory=dict)
    """For each course, the points of their best run; and those of their best Rush."""
    puzzles: Solver = field(default_factory=Solver)

    @property
    def ratings(self) -> tuple[int, ...]:
        """From the first to the present one."""
        return (*self.history, self.rating.value)

    def rated(self, level: float, share: float) -> Player:
        rating = self.rating.after(LEVELS[level].rating, share)
        return replace(self, rating=rating, history=self.ratings)

    def with_stars(self, course: str, stars: tuple[int, ...]) -> Player:
        most = tuple(map(max, zip_longest(self.stars.get(course, ()), stars, fillvalue=0)))
        return replace(self, stars={**self.stars, course: most})

    def with_points(self, course: str, points: int) -> Player:
        return replace(self, best={**self.best, course: max(points, self.best.get(course, 0))})
