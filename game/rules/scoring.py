"""Who has what, and who leads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from .table import Table
from .tiles import Colour

LONGEST_HEAD_START = 12


class WinnerBy(Enum):
    """What ranks the players. Points are the house rule."""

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
        """Only the colours that have one."""
        return {colour: count for colour, count in zip(Colour, self, strict=True) if count}

    def of(self, colour: Colour) -> int:
        return self.given.get(colour, 0)


NO_HEAD_START = HeadStart()


class Score(NamedTuple):
    colour: Colour
    hexagons: int
    """Those on the table."""
    bonus: bool
    head_start: int = 0

    @property
    def total(self) -> int:
        """The hexagons that count: those made and those given."""
        return self.hexagons + self.head_start

    @property
    def points(self) -> int:
        return self.hexagons + self.bonus

    def rank(self, winner_by: WinnerBy) -> tuple[int, bool]:
        """The higher rank wins, and equal ranks draw."""
        return self.total + (self.bonus and winner_by is WinnerBy.POINTS), self.bonus


def score_on(table: Table, colour: Colour, head_start: int) -> Score:
    hexagons = sum(hexagon.colour is colour for hexagon in table.hexagons)
    return Score(
        colour, hexagons, any(bonus.colour is colour for bonus in table.bonuses), head_start
    )


def leaders(scores: Sequence[Score], winner_by: WinnerBy) -> tuple[Colour, ...]:
    """Those who would win if the game ended with these scores, in seat order."""
    best = max(score.rank(winner_by) for score in scores)
    return tuple(score.colour for score in scores if score.rank(winner_by) == best)
