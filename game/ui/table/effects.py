"""Sights that pass over the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..paint.canvas import Canvas

Draw = Callable[[Canvas, float], None]
_UNDER_TILES, _OVER_TILES, _HEADLINE = range(3)


@dataclass
class _Effect:
    seconds: float
    draw: Draw
    then: Callable[[], None] | None
    layer: int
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
        draw: Draw,
        then: Callable[[], None] | None = None,
        under_tiles: bool = False,
    ) -> None:
        layer = _UNDER_TILES if under_tiles else _OVER_TILES
        self._effects.append(_Effect(seconds, draw, then, layer))

    def headline(self, seconds: float, draw: Draw) -> None:
        """Over all the others, and in place of the headline before."""
        self.drop_headline()
        self._effects.append(_Effect(seconds, draw, None, _HEADLINE))

    def drop_headline(self) -> None:
        self._effects = [effect for effect in self._effects if effect.layer != _HEADLINE]

    def clear(self) -> None:
        self._effects.clear()

    def update(self, dt: float) -> None:
        for effect in self._effects.copy():
            effect.age += dt
            if effect.then and effect.age >= effect.seconds:
                effect.then()
        self._effects = [effect for effect in self._effects if effect.age < effect.seconds]

    def draw(self, canvas: Canvas, under_tiles: bool = False) -> None:
        for effect in sorted(self._effects, key=lambda effect: effect.layer):
            if (effect.layer == _UNDER_TILES) == under_tiles:
                effect.draw(canvas, effect.age / effect.seconds)
