"""A player, and what they have to show."""

from __future__ import annotations

import datetime
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar

from ..rules import BOT_LEVELS, plain_text
from ..rules.record import plain_name
from .rating import Points, Rating

SETTLED_AFTER = 10  # rated games
_Value = TypeVar("_Value")
_Level = Annotated[float, BOT_LEVELS.__contains__]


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
    id: str
    """Of the attempt that scored it."""
    player: str
    points: int
    cleared: int
    """How many of its tasks were done."""
    date: datetime.date


@dataclass(frozen=True, eq=False)
class PlayerPart(Generic[_Value]):
    """Something that one feature remembers of each player."""

    key: str
    """Its key in each player's entry in the progress file."""
    kind: Any
    """Its type, against which the file is checked."""
    empty: _Value
    join: Callable[[_Value, _Value], _Value]
    """Combines two values, for when two players turn out to be the same person."""


class _Entry(Protocol):
    @property
    def id(self) -> str: ...


_Kept = TypeVar("_Kept", bound=_Entry)


def joined_by_id(first: tuple[_Kept, ...], second: tuple[_Kept, ...]) -> tuple[_Kept, ...]:
    """Return the first entries, and then those of the second whose ids are new."""
    known = {each.id for each in first}
    return (*first, *(each for each in second if each.id not in known))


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
    medals: Mapping[str, _Level] = field(default_factory=dict)
    """The highest level at which they have beaten each rival whose medal they have won."""
    best: Mapping[str, int] = field(default_factory=dict)
    """Their best points in each top ten, by its key."""
    prizes: frozenset[str] = frozenset()
    """The sets of tiles that they have won."""
    former_names: frozenset[str] = frozenset()
    """Each as its `name_key`. Another window, or an old game, may still use one."""
    parts: Mapping[PlayerPart[Any], Any] = field(default_factory=dict)
    """Only those that are not empty. Read one with `part`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_name(self.name))

    @property
    def has_played(self) -> bool:
        return bool(self.tally.games or self.best or self.parts)

    @property
    def is_settled(self) -> bool:
        """Whether the rating means enough to be shown."""
        return len(self.history) >= SETTLED_AFTER

    @property
    def ratings(self) -> tuple[int, ...]:
        """From the first to the present one."""
        return (*self.history, self.rating.value)

    def renamed(self, name: str) -> Player:
        former = (self.former_names | {name_key(self.name)}) - {"", name_key(name)}
        return replace(self, name=name, former_names=former)

    def rated(self, expected: float, share: float) -> Player:
        return replace(self, rating=self.rating.after(expected, share), history=self.ratings)

    def part(self, part: PlayerPart[_Value]) -> _Value:
        value: _Value = self.parts.get(part, part.empty)
        return value

    def with_part(self, part: PlayerPart[_Value], value: _Value) -> Player:
        parts = {**self.parts, part: value}
        return replace(self, parts={each: v for each, v in parts.items() if v != each.empty})

    def with_points(self, key: str, points: int) -> Player:
        return replace(self, best={**self.best, key: max(points, self.best.get(key, 0))})
