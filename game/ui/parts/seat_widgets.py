"""The widgets that set up a seat: its colour and its portrait."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from ...rules import SOLIDS, Colour
from ..dialogs.gallery import Portrait
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from ..table.drawing import draw_stack
from ..widgets import Widget


@dataclass
class SolidPicker(Widget):
    """A widget that chooses a seat's colour from the three solid tiles."""

    colour: Colour
    on_change: Callable[[Colour], object]
    adjustable = True

    def adjust(self, step: int) -> None:
        colours = list(Colour)
        self.on_change(colours[(colours.index(self.colour) + step) % len(colours)])

    def click(self, at: Vector2) -> None:
        self.on_change(min(Colour, key=lambda colour: self.spot(colour).distance_to(at)))

    def spot(self, colour: Colour) -> Vector2:
        return Vector2(self.rect.center) + (72 * (list(Colour).index(colour) - 1), -3)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.panel(self.rect, theme.RAISED, theme.GOLD)
        for colour in Colour:
            is_own = colour is self.colour
            draw_stack(canvas, SOLIDS[colour], self.spot(colour), 30 if is_own else 20)
            if is_own:
                canvas.shape(shapes.ring(theme.GOLD, 0.1), self.spot(colour), 34)


@dataclass(kw_only=True)
class SeatPortrait(Portrait):
    """A button that shows the face of whoever has a seat, framed in the seat's colour."""

    colour: Colour

    def rim(self, canvas: Canvas) -> Ink:
        return canvas.palette.ink(self.colour)
