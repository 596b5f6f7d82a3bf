"""Converts between cells and places on the screen."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Corner

CELL_WIDTH = math.sqrt(3)
"""The distance between the centres of neighbouring cells, for tiles of radius one."""


@lru_cache(1000)
def centre_of(cell: Cell) -> Vector2:
    """Return a cell's centre, for tiles of radius one. The vector is cached: do not change it."""
    return Vector2(CELL_WIDTH * (cell.q + cell.r / 2), 1.5 * cell.r)


def bounds_of(cells: Iterable[Cell]) -> FRect:
    """Return the box round some cells, for tiles of radius one."""
    xs, ys = zip(*map(centre_of, cells), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(CELL_WIDTH, 2)


class Viewport(NamedTuple):
    """The position and scale at which the table is drawn."""

    origin: Vector2
    """The place of cell 0,0 on the screen."""
    radius: float
    """The distance on the screen from a tile's centre to its corner."""

    @classmethod
    def fitting(cls, bounds: FRect, area: FRect, largest: float, pixel: float) -> Viewport:
        """Return the view that shows these bounds as large as the area allows."""
        radius = min(area.width / bounds.width, area.height / bounds.height, largest)
        # With columns an even number of pixels apart, every seam is equally wide.
        step = 2 * pixel / CELL_WIDTH
        radius = radius // step * step if radius > 12 * step else radius
        return cls(area.center - Vector2(bounds.center) * radius, radius)

    def place(self, cell: Cell) -> Vector2:
        """Return the centre of a cell on the screen."""
        return self.origin + centre_of(cell) * self.radius

    def place_corner(self, corner: Corner) -> Vector2:
        """Return the point on the screen at which three cells meet."""
        return sum(map(self.place, corner), Vector2()) / 3

    def place_bounds(self, bounds: FRect) -> FRect:
        """Return where a box from `bounds_of` is on the screen."""
        size = Vector2(bounds.size) * self.radius
        return FRect(self.origin + Vector2(bounds.topleft) * self.radius, size)

    def cell_at(self, point: Vector2) -> Cell:
        x, y = (point - self.origin) / self.radius
        near = Cell(round(x / CELL_WIDTH - y / 3), round(y / 1.5))
        return min((near, *near.neighbours()), key=lambda cell: centre_of(cell).distance_to((x, y)))

    def towards(self, other: Viewport, share: float) -> Viewport:
        """Return the view that is a share of the way from this one to another."""
        radius = self.radius + (other.radius - self.radius) * share
        return Viewport(self.origin.lerp(other.origin, share), radius)

    def moved(self, by: Vector2) -> Viewport:
        return self._replace(origin=self.origin + by)
