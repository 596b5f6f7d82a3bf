"""The way that a cursor has come, so that the opposite press always goes back."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Container
from typing import Generic, TypeVar

from pygame import Vector2

Place = TypeVar("Place")
_OPPOSITE = -math.cos(math.radians(30))  # a thumb is not exact


class Trail(Generic[Place]):
    def __init__(self) -> None:
        self._steps: deque[tuple[Place, Vector2, Place]] = deque(maxlen=500)

    def step(self, start: Place, way: Vector2, ahead: Place, places: Container[Place]) -> Place:
        """Where a press leads: back along the trail, or else to the place that lies ahead."""
        way = way.normalize()
        if self._steps:
            before, came, end = self._steps[-1]
            if end != start or before not in places:
                self._steps.clear()  # it has been moved by other means
            elif came.dot(way) <= _OPPOSITE:
                self._steps.pop()
                return before
        if ahead != start:
            self._steps.append((start, way, ahead))
        return ahead
