"""Rows of widgets, worked by pointer, keys or pad."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ..audio import Sound
from ..feedback import Feedback
from ..input.intents import Action, Drag, Grab, Intent, Point, Release, Scroll, Steer
from ..motion import Glide
from ..paint import theme
from ..paint.canvas import Canvas
from .basic import Widget

Rows = Sequence[Sequence[Widget]]


class Form:
    """Up and down go from row to row; left and right go along one, or change a value.

    A form that is `pointer_only` leaves keys and pads to its scene.
    """

    def __init__(self, feedback: Feedback, pointer_only: bool = False) -> None:
        self._feedback = feedback
        self._pointer_only = pointer_only
        self._rows: list[list[Widget]] = []
        self._grabbed: str | None = None
        self._ring = (Glide(0.12), Glide(0.12))
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        """The id of the widget in focus."""

    @property
    def focused(self) -> Widget | None:
        return self._find(self.focus)

    @property
    def moving(self) -> bool:
        return any(corner.running for corner in self._ring)

    def describe(self, rows: Rows) -> None:
        self.widgets = [widget for row in rows for widget in row]
        usable = ([widget for widget in row if widget.usable] for row in rows)
        self._rows = [row for row in usable if row]
        if self._rows and not self.focused and not self._pointer_only:
            self.focus = self._rows[0][0].id

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was meant for the form."""
        if isinstance(intent, Point | Grab | Drag | Release):
            return self._point(intent)
        widget = self.focused
        if widget is None or self._pointer_only:
            return False
        match intent:
            case Action.CONFIRM:
                self._feedback.play(widget.sound)
                widget.activate()
            case Steer(across=step) | Scroll(step) if step and widget.adjustable:
                widget.adjust(step)
                self._feedback.play(widget.sound)
            case Steer():
                self._steer(widget, intent)
            case Action.STEP_ON | Action.STEP_BACK:
                ids = [other.id for row in self._rows for other in row]
                step = 1 if intent is Action.STEP_ON else -1
                self._focus_on(ids[(ids.index(widget.id) + step) % len(ids)])
            case _:
                return False
        return True

    def update(self, dt: float, at_once: bool) -> None:
        if (widget := self.focused) and not self._pointer_only:
            ring = widget.rect.inflate(8, 8)
            for corner, place in zip(self._ring, (ring.topleft, ring.size), strict=True):
                corner.send(place, at_once)
        for corner in self._ring:
            corner.update(dt)

    def draw(self, canvas: Canvas) -> None:
        focused = self.focused
        for widget in self.widgets:
            widget.draw(canvas, widget is focused)
        if focused and not self._pointer_only:
            ring = FRect(self._ring[0].point, self._ring[1].point)
            canvas.panel(ring, None, theme.GOLD, radius=16, width=2.4)

    def _point(self, intent: Point | Grab | Drag | Release) -> bool:
        under, grabbed = self._under(intent.at), self._find(self._grabbed)
        match intent:
            case Point():
                if under or self._pointer_only:
                    self._focus_on(under.id if under else None)
                return False
            case Grab():
                self._grabbed = under.id if under else None
                return under is not None
            case Drag() if grabbed:
                grabbed.drag(intent.at)
            case Release() if grabbed:
                self._grabbed = None
                if grabbed is under:
                    self._feedback.play(grabbed.sound)
                    grabbed.click(intent.at)
        return grabbed is not None

    def _steer(self, widget: Widget, steer: Steer) -> None:
        index = next(n for n, row in enumerate(self._rows) if any(w is widget for w in row))
        row = self._rows[(index + steer.down) % len(self._rows)]
        if steer.across:
            ids = [other.id for other in row]
            self._focus_on(ids[(ids.index(widget.id) + steer.across) % len(ids)])
        else:
            self._focus_on(min(row, key=lambda w: abs(w.rect.centerx - widget.rect.centerx)).id)

    def _focus_on(self, widget_id: str | None) -> None:
        if widget_id and widget_id != self.focus:
            self._feedback.play(Sound.FOCUS)
        self.focus = widget_id

    def _find(self, widget_id: str | None) -> Widget | None:
        return next((w for row in self._rows for w in row if w.id == widget_id), None)

    def _under(self, at: Vector2) -> Widget | None:
        return next((w for row in self._rows for w in row if w.rect.collidepoint(at)), None)
