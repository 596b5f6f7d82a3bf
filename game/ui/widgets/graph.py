"""The expected lead in hexagons after each move, as a bar in the leader's colour."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Colour
from ...text import tr_n
from ..audio import Sound
from ..motion import clamp
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .basic import Widget

_WEAVE = 11  # between the stripes or spots of the colour-blind mode
_LEAST_RANGE = 2  # hexagons
_SCALE = theme.SMALL._replace(size=16, outline=1.6)


class Pin(NamedTuple):
    ink: Ink
    radius: float


@dataclass
class Graph(Widget):
    colours: Sequence[Colour]
    downward: Colour | None
    """The one of two players whose bars hang down from the line."""
    leads: Sequence[tuple[float, ...] | None]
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
        self.on_change(int(clamp((at.x - plot.left) / plot.width) * len(self.leads)) + 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, theme.GOLD if focused else theme.EDGE)
        self._draw_plot(canvas)
        self._draw_pins(canvas)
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
        """Draw the bars, and at each end of the scale its size in the colour that it is for."""
        plot, downward = self._plot, self.downward
        bars = {
            index: (self.colours[leads.index(max(leads))], max(leads))
            for index, leads in enumerate(self.leads)
            if leads
        }
        ups = [lead for colour, lead in bars.values() if colour is not downward]
        downs = [lead for colour, lead in bars.values() if colour is downward]
        above, below = (ceil(max([_LEAST_RANGE, *leads])) for leads in (ups, downs))
        below *= downward is not None
        unit = plot.height / (above + below)
        level = plot.top + above * unit
        for index in range(len(self.leads)):
            column = self._column(index).inflate(-2, 0)
            canvas.fill(column, theme.NIGHT if index in bars else theme.RAISED)
            if index in bars:
                colour, lead = bars[index]
                top = level if colour is downward else level - lead * unit
                _draw_bar(canvas, column.move_to(top=top, height=lead * unit), colour)
        canvas.fill(plot.move_to(top=level - 0.7, height=1.4), theme.MUTED)
        upward = next(colour for colour in self.colours if colour is not downward)
        ends = [(above, plot.top + 10, upward), (below, plot.bottom - 10, downward)]
        for hexagons, y, owner in ends if downward else [(above, plot.top + 10, None)]:
            ink = canvas.palette.tint(owner) if owner else theme.MUTED
            words = tr_n("+{count} hexagon", "+{count} hexagons", hexagons)
            canvas.text(words, (plot.left + 5, y), _SCALE, ink)

    @cached_property
    def _plot(self) -> FRect:
        return self.rect.inflate(-32, -56).move(0, 17)

    def _above(self, index: int) -> Vector2:
        """Every other one stands higher, so that neighbours do not hide each other."""
        is_crowded = not {*self.pins, *self.stars}.isdisjoint((index - 1, index + 1))
        return Vector2(self._column(index).midtop) - (0, 15 + 15 * (is_crowded and index % 2))

    def _column(self, index: int) -> FRect:
        plot = self._plot
        width = plot.width / len(self.leads)
        return FRect(plot.left + index * width, plot.top, width, plot.height)


def draw_pin(canvas: Canvas, pin: Pin, colour: Colour | None, at: Vector2) -> None:
    canvas.shape(shapes.Chip(pin.ink), at, pin.radius)
    if colour:
        canvas.solid(colour, at, pin.radius - 3.5)
    else:
        canvas.shape(shapes.Chip(theme.PANEL), at, pin.radius - 3.5)


def _draw_bar(canvas: Canvas, bar: FRect, colour: Colour) -> None:
    ink = canvas.palette.ink(colour)
    canvas.fill(bar, ink)
    if canvas.palette.textured and colour is not Colour.WHITE:
        striped = colour is Colour.RED
        mark = FRect(0, 0, bar.width if striped else 3.5, 3.5)
        shade = theme.mix(ink, theme.BLACK if striped else theme.WHITE, 0.55)
        for step in range(int(bar.height // _WEAVE)):
            canvas.fill(mark.move_to(center=(bar.centerx, bar.top + (step + 0.6) * _WEAVE)), shade)
