"""A player, and what they have to show."""

from __future__ import annotations

import datetime
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from ..bot.levels import LEVELS
from ..rules import plain_text
from .rating import Points, Rating
from .solver import Solver


def tidy_name(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(plain_text(typed).split()))


def name_key(name: str) -> str:
    """The same for names that differ only in case, spaces or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(folded.split())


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
    history: tuple[Points, ...] = ()
    """The rating before each game that counted for it."""
    rivals: Mapping[str, Tally] = field(default_factory=dict)
    others: Mapping[str, Tally] = field(default_factory=dict)
    """Against other players, by their ids."""
    stars: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each course, the most at each stage that they have won."""
    best: Mapping[str, int] = field(default_factory=dict)
    """For each course, the points of their best run; and those of their best Rush."""
    puzzles: Solver = field(default_factory=Solver)
    former_names: frozenset[str] = frozenset()
    """As keys. Another window, or an old game, may still call them so."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_text(self.name).strip())

    @property
    def has_played(self) -> bool:
        return bool(self.tally.games or self.stars or self.best) or self.puzzles != Solver()

    @property
    def ratings(self) -> tuple[int, ...]:
        """From the first to the present one."""
        return (*self.history, self.rating.value)

    def renamed(self, name: str) -> Player:
        former = (self.former_names | {name_key(self.name)}) - {"", name_key(name)}
        return replace(self, name=name, former_names=former)

    def rated(self, level: float, share: float) -> Player:
        rating = self.rating.after(LEVELS[level].rating, share)
        return replace(self, rating=rating, history=self.ratings)

    def with_stars(self, course: str, stars: tuple[int, ...]) -> Player:
        most = tuple(map(max, zip_longest(self.stars.get(course, ()), stars, fillvalue=0)))
        return replace(self, stars={**self.stars, course: most})

    def with_points(self, course: str, points: int) -> Player:
        return replace(self, best={**self.best, course: max(points, self.best.get(course, 0))})
