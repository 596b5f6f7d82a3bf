"""Which cell a cursor goes to next."""

from __future__ import annotations

import math
from collections.abc import Collection

from pygame import Vector2

from ...rules import Cell
from .viewport import centre_of


def cell_towards(start: Cell, way: Vector2, cells: Collection[Cell]) -> Cell:
    """The nearest cell within 45° of a direction, else the nearest that way at all, else `start`.

    Distance is counted along plus across. By that measure a step towards any cell always comes
    closer to it, so the four directions alone reach every cell on every table.
    """
    way, choices = way.normalize(), []
    for cell in cells:
        offset = centre_of(cell) - centre_of(start)
        along, across = offset.dot(way), abs(offset.cross(way))
        if along > 0.1:
            choices.append((across > along, round(along + across, 6), cell))
    return min(choices)[2] if choices else start


def cell_after(start: Cell, step: int, cells: Collection[Cell]) -> Cell:
    """The next cell clockwise round the table, or with a step of -1 the one before."""
    middle = sum(map(centre_of, cells), Vector2()) / len(cells)

    def bearing(cell: Cell) -> tuple[float, Cell]:
        x, y = centre_of(cell) - middle
        return math.atan2(y, x), cell

    order = sorted({*cells, start}, key=bearing)
    return order[(order.index(start) + step) % len(order)]
