"""The tile that is not laid yet."""

from __future__ import annotations

import math

from pygame import Vector2

from ...rules import Cell, Face, Move
from ..motion import Glide, Timer, ease_out, swell
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import Viewport, centre_of


def draw_ring(canvas: Canvas, centre: Vector2, radius: float, ink: Ink) -> None:
    """Draw the ring that goes round a ghost, or round the cell where one is about to be."""
    canvas.shape(shapes.Ring(ink, 0.14), centre, radius * 1.08)


def draw_ghost(
    canvas: Canvas,
    view: Viewport,
    move: Move,
    ink: Ink = theme.WHITE,
    centre: Vector2 | None = None,
    angle: float = 0,
) -> None:
    """Draw a move's tile in a ring, on its cell unless another `centre` is given."""
    centre = centre or view.place(move.cell)
    canvas.shape(shapes.Chip(theme.NIGHT), centre, view.radius)
    canvas.tile(move.face, centre, view.radius * 0.86, angle=angle)
    draw_ring(canvas, centre, view.radius, ink)


class Ghost:
    """How it moves: it slides from cell to cell, spins from way to way, leans and shakes."""

    def __init__(self) -> None:
        self._slide, self._spin = Glide(0.11), Timer(0.14)
        self._lean, self._shake = Timer(0.16), Timer(0.35)
        self._spin_from, self._lean_way = 0, Vector2()

    @property
    def moving(self) -> bool:
        return any(timer.running for timer in self._timers)

    @property
    def _timers(self) -> tuple[Timer, ...]:
        return self._slide, self._spin, self._lean, self._shake

    def update(self, dt: float) -> None:
        for timer in self._timers:
            timer.update(dt)

    def centre(self, view: Viewport) -> Vector2:
        return view.origin + self._slide.point * view.radius

    def slide_to(self, cell: Cell, at_once: bool = False) -> None:
        self._slide.send(centre_of(cell), at_once)

    def spin(self, before: Face, after: Face) -> None:
        steps = [n for n in (-2, -1, 1, 2, 3) if after.turned(n) == before]
        self._spin_from = 60 * steps[0] if steps else 0
        self._spin.start()

    def lean(self, way: Vector2) -> None:
        if not self._lean.running:
            self._lean_way = way
            self._lean.start()

    def shake(self) -> None:
        self._shake.start()

    def draw(
        self, canvas: Canvas, view: Viewport, move: Move, ink: Ink, clashes: tuple[int, ...] = ()
    ) -> None:
        t = self._shake.progress
        centre = self.centre(view) + (math.sin(t * 19) * 7 * (1 - t), 0)
        centre += self._lean_way * view.radius * 0.3 * swell(self._lean.progress)
        angle = self._spin_from * (1 - ease_out(self._spin.progress))
        draw_ghost(canvas, view, move, ink, centre, angle)
        for side in clashes:
            seam = centre + shapes.corner(side).lerp(shapes.corner(side + 1), 0.5) * view.radius
            canvas.shape(pieces.Cross(theme.WHITE), seam, view.radius * 0.32)
