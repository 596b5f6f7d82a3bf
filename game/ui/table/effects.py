"""Sights that pass over the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..paint.canvas import Canvas


@dataclass
class _Effect:
    seconds: float
    draw: Callable[[Canvas, float], None]
    then: Callable[[], None] | None
    age: float = 0


class Effects:
    """Passing sights, each drawn by a function of its progress from 0 to 1."""

    def __init__(self) -> None:
        self._effects: list[_Effect] = []

    @property
    def running(self) -> bool:
        return bool(self._effects)

    def add(
        self,
        seconds: float,
        draw: Callable[[Canvas, float], None],
        then: Callable[[], None] | None = None,
    ) -> None:
        self._effects.append(_Effect(seconds, draw, then))

    def clear(self) -> None:
        self._effects.clear()

    def update(self, dt: float) -> None:
        for effect in self._effects:
            effect.age += dt
            if effect.then and effect.age >= effect.seconds:
                effect.then()
        self._effects = [effect for effect in self._effects if effect.age < effect.seconds]

    def draw(self, canvas: Canvas) -> None:
        for effect in self._effects:
            effect.draw(canvas, effect.age / effect.seconds)
