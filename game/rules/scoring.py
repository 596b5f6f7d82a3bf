"""The players' scores, and how they are ranked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from .tiles import Colour

LONGEST_HEAD_START = 12


class WinnerBy(Enum):
    """What decides the winner: hexagons, or by a house rule points (hexagons plus bonus)."""

    HEXAGONS = "hexagons"
    POINTS = "points"


class HeadStart(NamedTuple):
    """The hexagons that each colour is given before the game, by a house rule."""

    red: int = 0
    white: int = 0
    blue: int = 0

    @classmethod
    def giving(cls, hexagons: Mapping[Colour, int]) -> HeadStart:
        return cls(*(hexagons.get(colour, 0) for colour in Colour))

    @property
    def given(self) -> dict[Colour, int]:
        """The head starts by colour, without the colours that have none."""
        return {colour: count for colour, count in zip(Colour, self, strict=True) if count}

    def of(self, colour: Colour) -> int:
        return self.given.get(colour, 0)


NO_HEAD_START = HeadStart()


class Score(NamedTuple):
    """One player's hexagons, bonus and head start."""

    colour: Colour
    hexagons: int
    """The number of the player's hexagons on the table, without any head start."""
    bonus: bool
    head_start: int = 0

    @property
    def total(self) -> int:
        """The number of hexagons that count towards winning: those made, plus the head start."""
        return self.hexagons + self.head_start

    @property
    def points(self) -> int:
        return self.hexagons + self.bonus

    def rank(self, winner_by: WinnerBy) -> tuple[int, bool]:
        """Return a key by which to compare scores. The higher wins, and equal ones draw."""
        return self.total + (self.bonus and winner_by is WinnerBy.POINTS), self.bonus


def leaders(scores: Sequence[Score], winner_by: WinnerBy) -> tuple[Colour, ...]:
    """Return the players who would win if the game ended with these scores, in seat order."""
    best = max(score.rank(winner_by) for score in scores)
    return tuple(score.colour for score in scores if score.rank(winner_by) == best)
