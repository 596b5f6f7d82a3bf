"""The endless hexagonal grid of cells on which tiles are laid.

Tiles stand on a point, and their sides count from 0 to 5, clockwise from north-east.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..text import Message

SIDES = range(6)
SIDE_NAMES = (
    Message("north-east"),
    Message("east"),
    Message("south-east"),
    Message("south-west"),
    Message("west"),
    Message("north-west"),
)
_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


def opposite(side: int) -> int:
    """Return the neighbour's side that lies against this side of a cell."""
    return (side + 3) % 6


class Cell(NamedTuple):
    """A place for a tile, in axial coordinates."""

    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"

    def neighbour(self, side: int) -> Cell:
        dq, dr = _STEPS[side % 6]
        return Cell(self.q + dq, self.r + dr)

    @lru_cache(1000)  # noqa: B019 (a cell is only two numbers)
    def neighbours(self) -> tuple[Cell, ...]:
        return tuple(self.neighbour(side) for side in SIDES)

    def corner(self, side: int) -> Corner:
        """Return the corner between this side of the cell and the next side clockwise."""
        return frozenset((self, self.neighbour(side), self.neighbour(side + 1)))


Corner = frozenset[Cell]
"""A point where three cells meet, given as the set of those cells."""

ORIGIN = Cell(0, 0)
