"""Who was expected to win after each move: a column a move, shared out by colour."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Colour
from ..audio import Sound
from ..motion import clamp
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .basic import Widget

_WEAVE = 11  # between the stripes or spots of the colour-blind mode


class Pin(NamedTuple):
    ink: Ink
    radius: float


@dataclass
class Graph(Widget):
    colours: Sequence[Colour]
    chances: Sequence[tuple[float, ...] | None]
    """After each move, seat by seat; None where it is not known yet."""
    pins: Mapping[int, tuple[Pin, Colour]]
    """The marked moves by index, each with its player."""
    stars: Sequence[int]
    """The fine moves."""
    played: int
    on_change: Callable[[int], object]
    bounces = False

    @property
    def sound(self) -> Sound:
        return Sound.FOCUS

    def activate(self) -> None:
        self.on_change(self.played + 1)

    def slides_from(self, at: Vector2) -> bool:
        return True

    def click(self, at: Vector2) -> None:
        plot = self._plot
        self.on_change(int(clamp((at.x - plot.left) / plot.width) * len(self.chances)) + 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, theme.GOLD if focused else theme.EDGE)
        canvas.part((*self.rect, *self.colours, *self.chances), lambda: self._draw_plot(canvas))
        pinned = ("pins", *self.rect, len(self.chances), *self.stars, *self.pins.items())
        canvas.part(pinned, lambda: self._draw_pins(canvas))
        if self.played:
            cursor = self._column(self.played - 1).inflate(5, 9)
            canvas.panel(cursor, None, theme.NIGHT, radius=5, width=5)
            canvas.panel(cursor, None, theme.GOLD, radius=5, width=3)

    def _draw_pins(self, canvas: Canvas) -> None:
        for index in self.stars:
            canvas.shape(shapes.STAR, self._above(index), 8)
        for index, (pin, colour) in sorted(self.pins.items(), key=lambda p: -p[1][0].radius):
            draw_pin(canvas, pin, colour, self._above(index))

    def _draw_plot(self, canvas: Canvas) -> None:
        height = self._plot.height
        for index, shares in enumerate(self.chances):
            column = self._column(index).inflate(-2, 0)
            if shares is None:
                canvas.fill(column, theme.RAISED)
                continue
            for colour, share in zip(self.colours, shares, strict=True):
                _draw_share(canvas, column.move_to(height=height * share), colour)
                column.top += height * share
        if len(self.colours) == 2:
            canvas.fill(self._plot.inflate(0, 1.4 - height), theme.NIGHT)

    @property
    def _plot(self) -> FRect:
        return self.rect.inflate(-32, -56).move(0, 17)

    def _above(self, index: int) -> Vector2:
        """Every other one stands higher, so that neighbours do not hide each other."""
        is_crowded = not {*self.pins, *self.stars}.isdisjoint((index - 1, index + 1))
        return Vector2(self._column(index).midtop) - (0, 15 + 15 * (is_crowded and index % 2))

    def _column(self, index: int) -> FRect:
        plot = self._plot
        width = plot.width / len(self.chances)
        return FRect(plot.left + index * width, plot.top, width, plot.height)


def draw_pin(canvas: Canvas, pin: Pin, colour: Colour | None, at: Vector2) -> None:
    canvas.shape(shapes.Chip(pin.ink), at, pin.radius)
    if colour:
        canvas.solid(colour, at, pin.radius - 3.5)
    else:
        canvas.shape(shapes.Chip(theme.PANEL), at, pin.radius - 3.5)


def _draw_share(canvas: Canvas, bar: FRect, colour: Colour) -> None:
    ink = canvas.palette.ink(colour)
    canvas.fill(bar, ink)
    if canvas.palette.textured and colour is not Colour.WHITE:
        striped = colour is Colour.RED
        mark = FRect(0, 0, bar.width if striped else 3.5, 3.5)
        shade = theme.mix(ink, theme.BLACK if striped else theme.WHITE, 0.55)
        for step in range(int(bar.height // _WEAVE)):
            canvas.fill(mark.move_to(center=(bar.centerx, bar.top + (step + 0.6) * _WEAVE)), shade)
