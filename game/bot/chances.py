"""Converts expected final scores to chances of winning, and to leads."""

from collections.abc import Sequence
from math import exp, sqrt

from .network import HEXAGON

_DOUBT = 0.16
"""The lead in hexagons that makes the odds e to 1, per square root of the tiles left.

It suits games at levels 4.5 to 6.5, of two players or three.
"""


def chances(finals: Sequence[float], tiles_left: int) -> tuple[float, ...]:
    """Return each seat's expected share of the win, from its expected final score.

    With no tile left to play, the scores decide.
    """
    top = max(finals)
    if tiles_left:
        doubt = HEXAGON * _DOUBT * sqrt(tiles_left)
        odds = [exp((final - top) / doubt) for final in finals]
    else:
        odds = [final == top for final in finals]
    total = sum(odds)
    return tuple([odd / total for odd in odds])


def lead(finals: Sequence[float], seat: int) -> float:
    """Return a seat's lead over its best rival in hexagons, from the final scores."""
    return (finals[seat] - max(finals[seat - 1], finals[(seat + 1) % len(finals)])) / HEXAGON
