"""The goals of puzzles and lessons, and whether the moves so far have met them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..bot.ending import DRAWN, WON


class SoFar(NamedTuple):
    """The hexagons, turns and result that have come about since a goal was set."""

    gained: int = 0
    """The number of hexagons made for the player, whoever laid the tile."""
    conceded: int = 0
    turns: int = 0
    """The number of turns that both players have had, skipped ones included."""
    result: float | None = None
    """The player's share of the win. It is None until the game ends."""


@dataclass(frozen=True)
class ScoreGoal:
    """The goal of making so many more hexagons within so many of the player's turns."""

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
    """The goal of keeping the rival from any hexagon for so many of the rival's turns."""

    turns: int

    def __str__(self) -> str:
        return f"stop {self.turns}"

    def met(self, so_far: SoFar) -> bool | None:
        if so_far.conceded:
            return False
        return True if so_far.turns >= 2 * self.turns or so_far.result is not None else None


@dataclass(frozen=True)
class WinGoal:
    """The goal of ending the game as its only winner."""

    def __str__(self) -> str:
        return "win"

    def met(self, so_far: SoFar) -> bool | None:
        return None if so_far.result is None else so_far.result == WON


@dataclass(frozen=True)
class DrawGoal:
    """The goal of drawing or winning the game."""

    def __str__(self) -> str:
        return "draw"

    def met(self, so_far: SoFar) -> bool | None:
        return None if so_far.result is None else so_far.result >= DRAWN


EndGoal = WinGoal | DrawGoal
Goal = ScoreGoal | StopGoal | EndGoal


@cache
def read_goal(text: str) -> Goal | None:
    """Parse a goal written as `score N K`, `stop K`, `win` or `draw`. Other text gives None."""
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
class GoalStatus:
    """A player's progress towards some goals: which remain, and whether they are met or missed.

    Equal statuses are one object, since a search looks them up at every step.
    """

    goals: tuple[Goal, ...]
    """The goals that are not met yet. The player must meet all of them."""
    so_far: SoFar
    met: bool | None
    """True if all the goals are met, False if one is missed, and None while that is open."""


@cache
def status_of(goals: tuple[Goal, ...], so_far: SoFar) -> GoalStatus:
    """Return the status of some goals after what has happened so far."""
    if (unmet := tuple(goal for goal in goals if not goal.met(so_far))) != goals:
        return status_of(unmet, so_far)
    is_lost = any(goal.met(so_far) is False for goal in goals)
    return GoalStatus(goals, so_far, False if is_lost else None if goals else True)


@cache
def after_turn(status: GoalStatus, gained: int = 0, conceded: int = 0) -> GoalStatus:
    """Return the status after one more turn by either player, skipped or not."""
    old = status.so_far
    new = SoFar(old.gained + gained, old.conceded + conceded, old.turns + 1)
    return status_of(status.goals, new)


def at_the_end(status: GoalStatus, result: float) -> GoalStatus:
    return status_of(status.goals, status.so_far._replace(result=result))
