"""The ghost: the preview of a tile that has not been laid yet."""

from __future__ import annotations

from pygame import Vector2

from ...rules import Cell, Face, Move
from ..motion import Glide, Timer, ease_out
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .viewport import Viewport, centre_of


def draw_ring(canvas: Canvas, centre: Vector2, radius: float, ink: Ink) -> None:
    """Draw the ring that goes round a ghost tile, or round a cell that is pointed out."""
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
    """Animates the tile being placed, which slides between cells and spins when it is turned."""

    def __init__(self) -> None:
        self._slide, self._spin = Glide(0.11), Timer(0.14)
        self._spin_from = 0

    @property
    def moving(self) -> bool:
        return self._slide.running or self._spin.running

    def update(self, dt: float) -> None:
        self._slide.update(dt)
        self._spin.update(dt)

    def centre(self, view: Viewport) -> Vector2:
        return view.origin + self._slide.point * view.radius

    def slide_to(self, cell: Cell, at_once: bool = False) -> None:
        self._slide.send(centre_of(cell), at_once)

    def spin(self, before: Face, after: Face) -> None:
        """Start turning from one face to another. Between two different tiles it only changes."""
        steps = [n for n in (-2, -1, 1, 2, 3) if after.turned(n) == before]
        self._spin_from = 60 * steps[0] if steps else 0
        self._spin.start()

    def draw(self, canvas: Canvas, view: Viewport, move: Move, ink: Ink) -> None:
        angle = self._spin_from * (1 - ease_out(self._spin.progress))
        draw_ghost(canvas, view, move, ink, self.centre(view), angle)
