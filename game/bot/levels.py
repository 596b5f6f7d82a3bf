"""The settings of the bots' levels. Strength is set by nodes and by chance, and not by time."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from ..rules import BOT_LEVELS

# Uncapped on a fast machine, level 8 took 0.5 s on average and 0.9 s at most over 78 positions. The
# other levels took 10 ms at most.
LONGEST_THOUGHT = 1.8
"""The most seconds that a bot thinks about a move.

On a slow computer this cuts the top level short, to answer within two.
"""


@dataclass(frozen=True)
class Level:
    """The settings that make a bot play at one strength."""

    number: float
    rating: int
    """The level's Elo rating, from the matches in docs/developers/figures.md."""
    blindness: float = 0.0
    """The chance that the bot overlooks a cell on which it could complete a hexagon."""
    foresight: float = 1.0
    """The weight, up to 1, that the bot gives to what a move leads to, beyond what it scores."""
    whim: float = 0.01
    """The standard deviation of the random error in the bot's value of a move, in hexagons."""
    nodes: int = 0
    """The number of positions that the bot may search for a move. With 0 it does not search."""
    proof: int = 0
    """The number of further positions that the bot may search to solve an ending."""


LEVELS = {
    level.number: level
    for level in (
        Level(1, 400, 0.82, 0.0, 0.3),
        Level(1.5, 585, 0.68, 0.035, 0.3),
        Level(2, 800, 0.52, 0.085, 0.3),
        Level(2.5, 960, 0.37, 0.15, 0.3),
        Level(3, 1165, 0.26, 0.23, 0.28),
        Level(3.5, 1330, 0.175, 0.32, 0.265),
        Level(4, 1480, 0.11, 0.42, 0.25),
        Level(4.5, 1645, 0.06, 0.54, 0.24),
        Level(5, 1805, 0.03, 0.7, 0.205),
        Level(5.5, 1935, 0.008, 0.88, 0.16),
        Level(6, 2060, whim=0.02),
        Level(6.5, 2210, nodes=14),
        Level(7, 2360, nodes=70),
        Level(7.5, 2470, nodes=330, proof=1_000),
        Level(8, 2625, nodes=40_000, proof=20_000),
    )
}
TOP_LEVEL = BOT_LEVELS[-1]


_BELOW_THE_LADDER = Level(0, 0, 0.96, -0.1, 0.3)


def between_levels(number: float) -> Level:
    """Return the settings for any level from 0 to 6, interpolated between the listed ones."""
    rungs = (_BELOW_THE_LADDER, *(level for level in LEVELS.values() if not level.nodes))
    blindness, foresight, whim = (
        interpolated({level.number: getattr(level, dial) for level in rungs}, number)
        for dial in ("blindness", "foresight", "whim")
    )
    return Level(number, 0, blindness, foresight, whim)


def interpolated(points: Mapping[float, float], at: float) -> float:
    """Return the value at `at` on straight lines between the points.

    Beyond the first or the last point it is that point's value.
    """
    at = min(max(at, min(points)), max(points))
    left, right = next(pair for pair in pairwise(points) if at <= pair[1])
    return points[left] + (points[right] - points[left]) * (at - left) / (right - left)


def nearest_level(rating: float) -> float:
    return min(LEVELS, key=lambda number: abs(LEVELS[number].rating - rating))
