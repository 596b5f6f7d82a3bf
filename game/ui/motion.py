"""Helpers for animation: easing curves, timers, and scripts that play over time."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import Vector2

from ..storage import Speed

PACE = {Speed.SLOW: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
"""The factor by which each speed setting multiplies the rate of animation."""
UNTIL_SEEN = 0.05
"""The pause that starts a new scene's script, since no time passes until the scene is on show."""


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return min(max(value, low), high)


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def ease_in_out(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Ease from 0 to 1 as `t` does, passing 1 a little and then settling back."""
    t = clamp(t) - 1
    return 1 + 2.7 * t**3 + 1.7 * t**2


def swell(t: float) -> float:
    """Return a value that rises from 0 to 1 and falls back to 0, as `t` runs from 0 to 1."""
    return math.sin(math.pi * clamp(t))


def arc(start: Vector2, end: Vector2, t: float) -> Vector2:
    """Return the position, at progress `t`, of something thrown in an arc from start to end."""
    along = ease_in_out(t)
    return start.lerp(end, along) - (0, min(start.distance_to(end) * 0.18, 90) * swell(along))


class Timer:
    """An animation's progress, which runs from 0 to 1 over some seconds once it is started."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.progress = 1.0

    @property
    def running(self) -> bool:
        return self.progress < 1

    def start(self) -> None:
        self.progress = 0

    def finish(self) -> None:
        self.progress = 1

    def update(self, dt: float) -> None:
        self.progress = min(self.progress + dt / self._seconds, 1)


Script = Iterator[float]
"""An animation written as a generator: it acts, then yields the seconds to let pass."""


class Sequencer:
    """A queue of animation scripts, which it plays one after another."""

    def __init__(self) -> None:
        self._scripts: list[Script] = []
        self._wait = 0.0

    @property
    def running(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def clear(self) -> None:
        self._scripts.clear()
        self._wait = 0

    def skip(self) -> None:
        """Cut short the current script's pause, so that its next step comes at once."""
        self._wait = 0

    def update(self, dt: float) -> None:
        self._wait = self._wait - dt if self._scripts else 0
        while self._scripts and self._wait <= 0:
            script = self._scripts[0]
            wait = next(script, None)
            if wait is not None:
                self._wait += wait
            elif script in self._scripts:
                self._scripts.remove(script)
