"""Who has what, and who leads."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .table import Table
from .tiles import Colour


class WinnerBy(Enum):
    """What ranks the players. Points are the house rule."""

    HEXAGONS = "hexagons"
    POINTS = "points"


class Score(NamedTuple):
    colour: Colour
    hexagons: int
    bonus: bool

    @property
    def points(self) -> int:
        return self.hexagons + self.bonus

    def rank(self, winner_by: WinnerBy) -> tuple[int, bool]:
        """The higher rank wins, and equal ranks draw."""
        return self.points if winner_by is WinnerBy.POINTS else self.hexagons, self.bonus


def score_on(table: Table, colour: Colour) -> Score:
    hexagons = sum(hexagon.colour is colour for hexagon in table.hexagons)
    return Score(colour, hexagons, any(bonus.colour is colour for bonus in table.bonuses))


def leaders(scores: Sequence[Score], winner_by: WinnerBy) -> tuple[Colour, ...]:
    """Those who would win if the game ended with these scores, in seat order."""
    best = max(score.rank(winner_by) for score in scores)
    return tuple(score.colour for score in scores if score.rank(winner_by) == best)
