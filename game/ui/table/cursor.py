"""Finds the cell to which keys or a pad move the cursor next."""

from __future__ import annotations

import math
from collections.abc import Collection

from pygame import Vector2

from ...rules import Cell
from ..input.intents import Steer
from .viewport import centre_of

_AIMED_WEIGHT = 2


def cell_towards(start: Cell, steer: Steer, cells: Collection[Cell]) -> Cell:
    """Return the nearest cell within 45° of a direction, or else `start`.

    Distance is counted along plus across. By that measure a step towards any cell comes closer to
    it and never overshoots, so the four directions reach every cell with no step back.
    A stick can point at the very cell, so for a stick the way across counts for more.
    """
    way, choices = Vector2(steer.x, steer.y).normalize(), []
    weight = _AIMED_WEIGHT if steer.aimed else 1
    for cell in cells:
        offset = centre_of(cell) - centre_of(start)
        along, across = offset.dot(way), abs(offset.cross(way))
        if along > across:
            choices.append((round(along + weight * across, 6), cell))
    return min(choices)[1] if choices else start


def cell_after(start: Cell, step: int, cells: Collection[Cell]) -> Cell:
    """Return the next cell clockwise round the table, or with a step of -1 the one before."""
    middle = sum(map(centre_of, cells), Vector2()) / len(cells)

    def bearing(cell: Cell) -> tuple[float, Cell]:
        x, y = centre_of(cell) - middle
        return math.atan2(y, x), cell

    order = sorted({*cells, start}, key=bearing)
    return order[(order.index(start) + step) % len(order)]
