"""Who has what, who won, and why."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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


def verdict(scores: Sequence[Score], winner_by: WinnerBy, names: Mapping[Colour, str]) -> str:
    """The result with its reason: "Level on 7 hexagons: Blue wins on the bonus"."""
    first, second, *_ = sorted((score.rank(winner_by) for score in scores), reverse=True)
    winners = [names[colour] for colour in leaders(scores, winner_by)]
    total = f"{first[0]} {winner_by.value.removesuffix('s' if first[0] == 1 else '')}"
    if len(winners) > 1:
        who = f"{', '.join(winners[:-1])} and {winners[-1]}"
        return f"Level on {total}{', each with a bonus' if first[1] else ''}: {who} draw"
    if first[0] == second[0]:
        return f"Level on {total}: {winners[0]} wins on the bonus"
    return f"{winners[0]} wins with {total} to {second[0]}"
