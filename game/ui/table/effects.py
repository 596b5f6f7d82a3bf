"""Short animations that are drawn over the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..paint.canvas import Canvas

Draw = Callable[[Canvas, float], None]


@dataclass
class _Effect:
    seconds: float
    draw: Draw
    then: Callable[[], None] | None
    is_headline: bool = False
    age: float = 0


class Effects:
    """The short animations now running, each drawn by a function of its progress from 0 to 1."""

    def __init__(self) -> None:
        self._effects: list[_Effect] = []

    @property
    def running(self) -> bool:
        return bool(self._effects)

    def add(self, seconds: float, draw: Draw, then: Callable[[], None] | None = None) -> None:
        """Start an animation, and call `then` when it ends."""
        self._effects.append(_Effect(seconds, draw, then))

    def headline(self, seconds: float, draw: Draw) -> None:
        """Start an animation that is drawn over all the others and replaces the last such one."""
        self.drop_headline()
        self._effects.append(_Effect(seconds, draw, None, is_headline=True))

    def drop_headline(self) -> None:
        """End the animation that `headline` started, if it is still running."""
        self._effects = [effect for effect in self._effects if not effect.is_headline]

    def clear(self) -> None:
        self._effects.clear()

    def update(self, dt: float) -> None:
        for effect in self._effects.copy():
            effect.age += dt
            if effect.then and effect.age >= effect.seconds:
                effect.then()
        self._effects = [effect for effect in self._effects if effect.age < effect.seconds]

    def draw(self, canvas: Canvas) -> None:
        for effect in sorted(self._effects, key=lambda effect: effect.is_headline):
            effect.draw(canvas, effect.age / effect.seconds)
