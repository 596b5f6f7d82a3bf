"""The basic widgets: buttons, steppers, tabs, switches and sliders.

Widgets hold no state. A scene builds them afresh from its own, whenever they are needed.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pygame import FRect, Vector2

from ...text import tr
from ..audio import Sound
from ..layout import columns
from ..motion import clamp
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink

Value = TypeVar("Value")
_PADDING = 26
_BARS, _BAR_PITCH = 10, 22
_FACE = 0.465  # how far down a plate its middle seems, above its lip


@dataclass
class Widget:
    """The base of every control that can take the focus and be clicked."""

    id: str
    """The name by which the scene and the focus refer to the widget. Players never see it."""
    rect: FRect
    adjustable: ClassVar[bool] = False
    """Whether the widget has a value that can be stepped up and down."""
    enabled = True
    cue = Sound.TURN
    """The sound that is played when the widget is used."""
    repeats = True
    """Whether both halves of a double click or press count."""

    def activate(self) -> None:
        """Respond to Enter or the A button. By default, step the value on."""
        self.adjust(1)

    def adjust(self, step: int) -> None:
        """Step the value up (1) or down (-1)."""

    def click(self, at: Vector2) -> None:
        self.activate()

    def slides_from(self, at: Vector2) -> bool:
        """Return whether a drag that starts at this point sets the value, as on a slider."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.plate(self.rect, *((theme.LIT, theme.GOLD) if focused else (theme.RAISED, None)))

    def _draw_label(self, canvas: Canvas, label: str) -> None:
        canvas.text(label, (self.rect.left + _PADDING, self._middle), theme.LABEL)

    @property
    def _middle(self) -> float:
        return self.rect.top + self.rect.height * _FACE


@dataclass
class Button(Widget):
    label: str
    action: Callable[[], object]
    enabled: bool = True
    primary: bool = False
    cue: Sound = Sound.SELECT
    detail: str = ""
    """A line of small type under the label."""
    repeats: bool = False

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rim: Ink | None
        if not self.enabled:
            fill, rim, ink = theme.PANEL, theme.RAISED, theme.FAINT
        elif focused:
            fill, rim, ink = theme.GOLD, theme.PALE_GOLD, theme.NIGHT
        else:
            fill, rim, ink = theme.RAISED, None, theme.GOLD if self.primary else theme.TEXT
        canvas.plate(rect := self.rect, fill, rim)
        at = Vector2(rect.centerx, rect.top + rect.height * _FACE)
        room = rect.width - min(rect.height * 0.6, rect.width / 3)
        if self.detail:
            faint = ink if ink == theme.NIGHT else theme.MUTED
            canvas.text(self.detail, at + (0, 14), theme.SMALL, faint, "centre", room - 14)
            at.y -= 11
        style = theme.HEADING if rect.height > 54 else theme.LABEL
        canvas.text(self.label, at, style, ink, "centre", room)


@dataclass
class Stepper(Widget, Generic[Value]):
    """A widget that shows one of several values, with an arrow on each side to change it."""

    options: Sequence[tuple[Value, str]]
    value: Value
    on_change: Callable[[Value], object]
    label: str = ""
    adjustable = True

    def adjust(self, step: int) -> None:
        self.on_change(self.options[(self._index + step) % len(self.options)][0])

    def click(self, at: Vector2) -> None:
        field = self._field
        self.adjust(-1 if field.left <= at.x < field.left + field.width / 3 else 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self.label:
            self._draw_label(canvas, self.label)
        field, ink = self._field, theme.GOLD if focused else theme.MUTED
        canvas.shape(shapes.glyph(shapes.LEFT, ink), (field.left + 28, self._middle), 10)
        canvas.shape(shapes.glyph(shapes.RIGHT, ink), (field.right - 28, self._middle), 10)
        text = self.options[self._index][1]
        at = (field.centerx, self._middle)
        canvas.text(text, at, theme.LABEL, align="centre", width=field.width - 96)

    @property
    def _index(self) -> int:
        return [value for value, _ in self.options].index(self.value)

    @property
    def _field(self) -> FRect:
        width = 250 if self.label else self.rect.width
        return FRect(self.rect.right - width, self.rect.top, width, self.rect.height)


class Tabs(Stepper[Value]):
    """A row of tabs, which shows all its options side by side and marks the chosen one."""

    def click(self, at: Vector2) -> None:
        index = (at.x - self.rect.left) / self.rect.width * len(self.options)
        self.on_change(self.options[int(index)][0])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        places = columns(self.rect, len(self.options), gap=0)
        for (value, label), place in zip(self.options, places, strict=True):
            is_open = value == self.value
            tab = Button(self.id, place, label, self.activate, primary=is_open)
            tab.draw(canvas, focused and is_open)
            if is_open:
                line = place.inflate(-36, 0).move_to(height=8, top=place.bottom + 6)
                canvas.panel(line, theme.GOLD, None, radius=4)


@dataclass
class Switch(Widget):
    """A labelled on/off switch."""

    label: str
    on: bool
    on_change: Callable[[bool], object]
    repeats = False
    adjustable = True

    def adjust(self, step: int) -> None:
        self.on_change(not self.on)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        self._draw_label(canvas, self.label)
        track = FRect(self.rect.right - _PADDING - 52, self._middle - 12, 52, 24)
        canvas.panel(track, theme.MINT if self.on else theme.NIGHT, theme.NIGHT, radius=12)
        ink = theme.NIGHT if self.on else theme.MUTED
        knob = (track.centerx + (13 if self.on else -13), track.centery)
        canvas.shape(shapes.dot(ink, ink), knob, 8)
        at = (track.left - 12, track.centery)
        canvas.text(tr("On") if self.on else tr("Off"), at, theme.SMALL, theme.MUTED, "right")


@dataclass
class Slider(Widget):
    """A labelled row of bars that sets a number from 0 to 10, such as a volume."""

    label: str
    value: int
    on_change: Callable[[int], object]
    adjustable = True

    def activate(self) -> None:
        self.on_change((self.value + 1) % (_BARS + 1))

    def adjust(self, step: int) -> None:
        self._set(self.value + step)

    def slides_from(self, at: Vector2) -> bool:
        return at.x > self._left - 3 * _BAR_PITCH

    def click(self, at: Vector2) -> None:
        if self.slides_from(at):
            self._set((at.x - self._left) // _BAR_PITCH + 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        self._draw_label(canvas, self.label)
        y = self._middle
        for step in range(_BARS):
            bar = FRect(self._left + step * _BAR_PITCH + 5, y - 10, _BAR_PITCH - 5, 20)
            canvas.panel(bar, theme.GOLD if step < self.value else theme.NIGHT, None, radius=4)
        canvas.text(
            str(self.value or tr("Off")), (self._left - 8, y), theme.SMALL, theme.MUTED, "right"
        )

    @property
    def _left(self) -> float:
        return self.rect.right - _PADDING - _BARS * _BAR_PITCH

    def _set(self, value: float) -> None:
        if (value := int(clamp(value, 0, _BARS))) != self.value:
            self.on_change(value)
