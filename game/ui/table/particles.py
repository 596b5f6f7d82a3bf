"""Sparks, dust and confetti."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pygame import Vector2

from ..paint.canvas import Canvas
from ..paint.shapes import Shape

_MOST = 150


@dataclass
class _Particle:
    shape: Shape
    at: Vector2
    speed: Vector2
    radius: float
    life: float
    weight: float
    age: float = 0


class Particles:
    """The sparks, dust and confetti that are in the air."""

    def __init__(self) -> None:
        self._rng = Random(0)  # its own, so that what is shown never changes what is dealt
        self._particles: list[_Particle] = []

    @property
    def running(self) -> bool:
        return bool(self._particles)

    def burst(
        self,
        centre: Vector2,
        looks: Sequence[Shape],
        count: int,
        *,
        speed: float,
        radius: float,
        life: float = 0.7,
        weight: float = 0,
        start: float = 0,
    ) -> None:
        """Throw particles outwards, from `start` units off the centre.

        Each has one of the `looks`, lasts about `life` seconds, and is pulled down by its `weight`.
        """
        vary = self._rng.uniform
        for _ in range(min(count, _MOST - len(self._particles))):
            way = Vector2(1, 0).rotate(vary(0, 360))
            look, at, push = self._rng.choice(looks), centre + way * start, way * speed
            size, span = radius * vary(0.6, 1.1), life * vary(0.7, 1.1)
            self._particles.append(_Particle(look, at, push * vary(0.35, 1), size, span, weight))

    def update(self, dt: float) -> None:
        for particle in self._particles:
            particle.age += dt
            particle.speed *= 0.08**dt
            particle.speed.y += particle.weight * dt
            particle.at += particle.speed * dt
        self._particles = [each for each in self._particles if each.age < each.life]

    def draw(self, canvas: Canvas) -> None:
        for each in self._particles:
            canvas.shape(
                each.shape, each.at, round(each.radius * (1 - (each.age / each.life) ** 3))
            )
