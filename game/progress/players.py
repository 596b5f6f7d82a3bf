"""A player, with their name, rating, tallies and high scores."""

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
    """Return a typed name without control characters or needless spaces, in Unicode form NFC."""
    return unicodedata.normalize("NFC", " ".join(plain_text(typed).split()))


def name_key(name: str) -> str:
    """Return the key by which names are compared, ignoring case, spaces and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(folded.split())


class Tally(NamedTuple):
    """A count of games won, lost and drawn."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    def after(self, won: bool, other_won: bool) -> Tally:
        """Return the tally with one more game against an opponent counted.

        If both won, it is a draw. If neither did, as a third player has, the tally is unchanged.
        """
        return Tally(
            self.wins + (won and not other_won),
            self.losses + (other_won and not won),
            self.draws + (won and other_won),
        )


class HighScore(NamedTuple):
    """An entry in a top ten."""

    id: str
    """The id of the arcade run or puzzle Rush that made the score."""
    player: str
    """The id of the player who made the score."""
    points: int
    cleared: int
    """How many stages were cleared, or puzzles solved."""
    date: datetime.date


@dataclass(frozen=True, eq=False)
class PlayerPart(Generic[_Value]):
    """The declaration of a value that a feature stores for each player, such as their stars."""

    key: str
    """The value's key in each player's entry in the progress file."""
    kind: Any
    """The value's type, against which the file is checked."""
    empty: _Value
    """The value for a player who has none yet."""
    join: Callable[[_Value, _Value], _Value]
    """The function that combines two values, to add to a player or to make one player of two."""


class _Entry(Protocol):
    @property
    def id(self) -> str: ...


_Kept = TypeVar("_Kept", bound=_Entry)


def joined_by_id(first: tuple[_Kept, ...], second: tuple[_Kept, ...]) -> tuple[_Kept, ...]:
    """Return the entries of `first`, followed by those of `second` whose ids are new."""
    known = {each.id for each in first}
    return (*first, *(each for each in second if each.id not in known))


@dataclass(frozen=True)
class Player:
    """A person who plays on this computer, and all that they have achieved."""

    id: str
    """The player's id, which stays the same when they are renamed."""
    name: str
    """The player's name. It is empty for somebody who plays alone without giving one."""
    face: str = ""
    tally: Tally = field(default_factory=Tally)
    rating: Rating = field(default_factory=Rating)
    history: tuple[Points, ...] = ()
    """The player's rating before each of their rated games, the earliest first."""
    rivals: Mapping[str, Tally] = field(default_factory=dict)
    """The player's tally against each computer rival, by the rival's id."""
    others: Mapping[str, Tally] = field(default_factory=dict)
    """The player's tally against each other human player, by that player's id."""
    medals: Mapping[str, _Level] = field(default_factory=dict)
    """The highest level at which the player has won each rival's medal, by the rival's id."""
    best: Mapping[str, int] = field(default_factory=dict)
    """The player's best score for each top ten, by the top ten's key."""
    prizes: frozenset[str] = frozenset()
    """The ids of the sets of tiles that the player has won."""
    former_names: frozenset[str] = frozenset()
    """The `name_key` of each earlier name, which another window or an old game may still use."""
    parts: Mapping[PlayerPart[Any], Any] = field(default_factory=dict)
    """The values that features store for the player, unless empty. Read one with `part`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_name(self.name))

    @property
    def has_played(self) -> bool:
        """Whether the player has finished a game, made a score or has any feature's progress."""
        return bool(self.tally.games or self.best or self.parts)

    @property
    def is_settled(self) -> bool:
        """Whether the player has had enough rated games for their rating to be shown."""
        return len(self.history) >= SETTLED_AFTER

    @property
    def ratings(self) -> tuple[int, ...]:
        """Every rating that the player has had, from the first to the present one."""
        return (*self.history, self.rating.value)

    def renamed(self, name: str) -> Player:
        """Return the player under a new name, with the old one among their former names."""
        former = (self.former_names | {name_key(self.name)}) - {"", name_key(name)}
        return replace(self, name=name, former_names=former)

    def part(self, part: PlayerPart[_Value]) -> _Value:
        """Return the value that a feature stores for this player, or its empty value."""
        value: _Value = self.parts.get(part, part.empty)
        return value

    def with_part(self, part: PlayerPart[_Value], value: _Value) -> Player:
        """Return the player with a new value for one feature's part."""
        parts = {**self.parts, part: value}
        return replace(self, parts={each: v for each, v in parts.items() if v != each.empty})

    def with_points(self, key: str, points: int) -> Player:
        """Return the player with these points as their best for a top ten, if they beat it."""
        return replace(self, best={**self.best, key: max(points, self.best.get(key, 0))})
