"""What a player can be asked to force, and how they stand with that from turn to turn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..bot.ending import DRAWN, WON


class SoFar(NamedTuple):
    """What has happened since the goal was set."""

    gained: int = 0
    """The player's hexagons, whoever laid the tile."""
    conceded: int = 0
    turns: int = 0
    """Those of both players, skipped ones included."""
    result: float | None = None
    """The player's share of the win. It is None until the game ends."""


@dataclass(frozen=True)
class ScoreGoal:
    """So many more hexagons by the end of so many of the player's turns."""

    hexagons: int
    turns: int

    def __str__(self) -> str:
        return f"score {self.hexagons} {self.turns}"

    def met(self, so_far: SoFar) -> bool | None:
        if so_far.gained >= self.hexagons:
            return True
        return False if so_far.turns >= 2 * self.turns - 1 or so_far.result is not None else None


@dataclass(frozen=True)
class StopGoal:
    """No more hexagons for the rival by the end of so many of the rival's turns."""

    turns: int

    def __str__(self) -> str:
        return f"stop {self.turns}"

    def met(self, so_far: SoFar) -> bool | None:
        if so_far.conceded:
            return False
        return True if so_far.turns >= 2 * self.turns or so_far.result is not None else None


@dataclass(frozen=True)
class WinGoal:
    """The player ends as the only winner."""

    def __str__(self) -> str:
        return "win"

    def met(self, so_far: SoFar) -> bool | None:
        return None if so_far.result is None else so_far.result == WON


@dataclass(frozen=True)
class DrawGoal:
    """The player does not lose."""

    def __str__(self) -> str:
        return "draw"

    def met(self, so_far: SoFar) -> bool | None:
        return None if so_far.result is None else so_far.result >= DRAWN


EndGoal = WinGoal | DrawGoal
Goal = ScoreGoal | StopGoal | EndGoal


@cache
def read_goal(text: str) -> Goal | None:
    """The goal written as `score N K`, `stop K`, `win` or `draw`, or None for any other text."""
    word, *numbers = text.lower().split() or [""]
    if not all(number.isdecimal() and int(number) for number in numbers):
        return None
    match word, [int(number) for number in numbers]:
        case "score", [hexagons, turns]:
            return ScoreGoal(hexagons, turns)
        case "stop", [turns]:
            return StopGoal(turns)
        case "win", []:
            return WinGoal()
        case "draw", []:
            return DrawGoal()
    return None


@dataclass(frozen=True, eq=False)
class Standing:
    """Equal standings are one object, since a search looks them up at every step."""

    goals: tuple[Goal, ...]
    """Those that are not met yet. All must be."""
    so_far: SoFar
    met: bool | None
    """None while that depends on moves still to come."""


@cache
def standing_with(goals: tuple[Goal, ...], so_far: SoFar) -> Standing:
    if (unmet := tuple(goal for goal in goals if not goal.met(so_far))) != goals:
        return standing_with(unmet, so_far)
    is_lost = any(goal.met(so_far) is False for goal in goals)
    return Standing(goals, so_far, False if is_lost else None if goals else True)


@cache
def after_turn(standing: Standing, gained: int = 0, conceded: int = 0) -> Standing:
    """Of either player, skipped or not."""
    old = standing.so_far
    new = SoFar(old.gained + gained, old.conceded + conceded, old.turns + 1)
    return standing_with(standing.goals, new)


def at_the_end(standing: Standing, result: float) -> Standing:
    return standing_with(standing.goals, standing.so_far._replace(result=result))
