"""The history of a cursor's steps, so that the opposite direction always retraces them."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Container
from typing import Generic, TypeVar

from pygame import Vector2

Place = TypeVar("Place")
_OPPOSITE = -math.cos(math.radians(30))  # a thumb is not exact


class Trail(Generic[Place]):
    """The steps that a cursor has taken, which presses in the opposite direction retrace."""

    def __init__(self) -> None:
        self._steps: deque[tuple[Place, Vector2, Place]] = deque(maxlen=500)

    def step(self, start: Place, way: Vector2, ahead: Place, places: Container[Place]) -> Place:
        """Return where the cursor goes from `start` when the direction `way` is pressed.

        That is the previous place if the press reverses the last step, and otherwise `ahead`.
        """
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
