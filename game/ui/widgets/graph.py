"""The review's graph of the expected lead after each move."""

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

_WEAVE = 11  # units between the stripes or spots of the colour-blind mode
_LEAST_RANGE = 2  # hexagons
_SCALE = theme.TAG._replace(size=17, outline=2.4)


class Pin(NamedTuple):
    """The colour and size of the marker that the graph puts above a bad move."""

    ink: Ink
    radius: float


@dataclass
class Graph(Widget):
    """A bar chart of the expected lead in hexagons after each move, in the leader's colour.

    A click or a drag chooses the move to show.
    """

    colours: Sequence[Colour]
    downward: Colour | None
    """In a game of two, the player whose lead is drawn below the line."""
    leads: Sequence[tuple[float, ...] | None]
    """Each seat's lead after each move, or None for a move that is not judged yet."""
    pins: Mapping[int, tuple[Pin, Colour]]
    """The pin and the player of each bad move, by the move's index."""
    stars: Sequence[int]
    """The indexes of the fine moves, which get a star."""
    played: int
    on_change: Callable[[int], object]
    cue = Sound.FOCUS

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
        for index in self.stars:
            canvas.shape(shapes.STAR, self._above(index), 8)
        for index, (pin, colour) in sorted(self.pins.items(), key=lambda p: -p[1][0].radius):
            draw_pin(canvas, pin, colour, self._above(index))

    def _draw_plot(self, canvas: Canvas) -> None:
        """Draw a bar for each move, the line at which nobody leads, the cursor and the scale."""
        plot, downward = self._plot, self.downward
        bars = {
            index: (self.colours[leads.index(max(leads))], max(leads))
            for index, leads in enumerate(self.leads)
            if leads
        }
        ups = [lead for colour, lead in bars.values() if colour is not downward]
        downs = [lead for colour, lead in bars.values() if colour is downward]
        above = ceil(max([_LEAST_RANGE, *ups]))
        below = ceil(max([_LEAST_RANGE, *downs])) if downward else 0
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
        if self.played:
            cursor = self._column(self.played - 1).inflate(5, 9)
            canvas.panel(cursor, None, theme.NIGHT, radius=5, width=5)
            canvas.panel(cursor, None, theme.GOLD, radius=5, width=3)
        upward = next(colour for colour in self.colours if colour is not downward)
        _draw_scale(canvas, Vector2(plot.left, plot.top + 11), above, downward and upward)
        if downward:
            _draw_scale(canvas, Vector2(plot.left, plot.bottom - 11), below, downward)

    @cached_property
    def _plot(self) -> FRect:
        return self.rect.inflate(-32, -56).move(0, 17)

    def _above(self, index: int) -> Vector2:
        """Return where a move's pin or star goes. Neighbours are staggered, so that both show."""
        is_crowded = not {*self.pins, *self.stars}.isdisjoint((index - 1, index + 1))
        return Vector2(self._column(index).midtop) - (0, 15 + 15 * (is_crowded and index % 2))

    def _column(self, index: int) -> FRect:
        plot = self._plot
        width = plot.width / len(self.leads)
        return FRect(plot.left + index * width, plot.top, width, plot.height)


def draw_pin(canvas: Canvas, pin: Pin, colour: Colour | None, at: Vector2) -> None:
    """Draw the marker of a bad move, with its player's solid inside if a colour is given."""
    canvas.shape(shapes.chip(pin.ink), at, pin.radius)
    if colour:
        canvas.solid(colour, at, pin.radius - 3.5)
    else:
        canvas.shape(shapes.chip(theme.PANEL), at, pin.radius - 3.5)


def _draw_scale(canvas: Canvas, at: Vector2, hexagons: int, leader: Colour | None) -> None:
    """Label one end of the scale with its hexagons, and with the player whose lead that is."""
    words = tr_n("+{count} hexagon", "+{count} hexagons", hexagons)
    indent = 24 if leader else 5
    plate = FRect(at - (4, 12), (indent + canvas.lettering.width(words, _SCALE) + 10, 24))
    canvas.panel(plate, theme.NIGHT, None, radius=6)  # or the cursor would cut through the words
    canvas.text(words, at + (indent, 0), _SCALE)
    if leader:
        canvas.solid(leader, at + (10, 0), 8)


def _draw_bar(canvas: Canvas, bar: FRect, colour: Colour) -> None:
    ink = canvas.palette.ink(colour)
    canvas.fill(bar, ink)
    if canvas.palette.textured and colour is not Colour.WHITE:
        striped = colour is Colour.RED
        mark = FRect(0, 0, bar.width if striped else 3.5, 3.5)
        shade = theme.mix(ink, theme.BLACK if striped else theme.WHITE, 0.55)
        for step in range(int(bar.height // _WEAVE)):
            canvas.fill(mark.move_to(center=(bar.centerx, bar.top + (step + 0.6) * _WEAVE)), shade)
