"""What a seat is set up with: its solid and its portrait."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from ...rules import SOLIDS, Colour
from ..figures import Figure
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.drawing import draw_stack
from ..widgets import Button, Widget


@dataclass
class SolidPicker(Widget):
    """The three solids, with the seat's own raised."""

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
                canvas.shape(shapes.Ring(theme.GOLD, 0.1), self.spot(colour), 34)


@dataclass(kw_only=True)
class SeatPortrait(Button):
    """Whoever has the seat. Choosing them opens the gallery."""

    figure: Figure
    colour: Colour
    watching: Vector2 | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        centre, radius = Vector2(self.rect.center) - (0, 2), self.rect.height / 2 - 2
        if focused:
            canvas.shape(shapes.Glow(theme.GOLD, 0.9), centre, radius * 1.08)
        self.figure.draw(canvas, centre, radius, canvas.palette.ink(self.colour), self.watching)
        plate = FRect(0, 0, 124, 36).move_to(midbottom=self.rect.move(0, 4).midbottom)
        Button(self.id, plate, self.label, self.action).draw(canvas, focused)
