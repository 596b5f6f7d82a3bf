"""Where cells fall on the screen."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Corner

CELL_WIDTH = math.sqrt(3)
"""From one cell's centre to its neighbour's, for tiles of radius one."""


@lru_cache(1000)
def centre_of(cell: Cell) -> Vector2:
    """Return a cell's centre, for tiles of radius one. It is shared, so do not change it."""
    return Vector2(CELL_WIDTH * (cell.q + cell.r / 2), 1.5 * cell.r)


def bounds_of(cells: Iterable[Cell]) -> FRect:
    xs, ys = zip(*map(centre_of, cells), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(CELL_WIDTH, 2)


class Viewport(NamedTuple):
    origin: Vector2
    """Where cell 0,0 is."""
    radius: float
    """From a tile's centre to its corner."""

    @classmethod
    def fitting(cls, bounds: FRect, area: FRect, largest: float, pixel: float) -> Viewport:
        """Return the view that shows these bounds as large as the area allows."""
        radius = min(area.width / bounds.width, area.height / bounds.height, largest)
        # With columns an even number of pixels apart, every seam is equally wide.
        step = 2 * pixel / CELL_WIDTH
        radius = radius // step * step if radius > 12 * step else radius
        return cls(area.center - Vector2(bounds.center) * radius, radius)

    def place(self, cell: Cell) -> Vector2:
        return self.origin + centre_of(cell) * self.radius

    def place_corner(self, corner: Corner) -> Vector2:
        return sum(map(self.place, corner), Vector2()) / 3

    def place_bounds(self, bounds: FRect) -> FRect:
        size = Vector2(bounds.size) * self.radius
        return FRect(self.origin + Vector2(bounds.topleft) * self.radius, size)

    def cell_at(self, point: Vector2) -> Cell:
        x, y = (point - self.origin) / self.radius
        near = Cell(round(x / CELL_WIDTH - y / 3), round(y / 1.5))
        return min((near, *near.neighbours()), key=lambda cell: centre_of(cell).distance_to((x, y)))

    def towards(self, other: Viewport, share: float) -> Viewport:
        radius = self.radius + (other.radius - self.radius) * share
        return Viewport(self.origin.lerp(other.origin, share), radius)

    def moved(self, by: Vector2) -> Viewport:
        return self._replace(origin=self.origin + by)
