"""A scene's widgets, worked by pointer, keys or pad."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ..audio import Sound
from ..feedback import Feedback
from ..input.intents import Action, Drag, Grab, Intent, Point, Release, Scroll, Steer, step_of
from ..input.trail import Trail
from ..motion import Glide
from ..paint import theme
from ..paint.canvas import Canvas
from .basic import Widget
from .focus import stands_alone, widget_towards
from .prompts import cap_width, key_cap


class Form:
    """The focus moves as the widgets stand. The shoulders change a value, and so do left and
    right where nothing stands beside it.

    A form that is `pointer_only` leaves keys and pads to its scene.
    """

    def __init__(self, feedback: Feedback, pointer_only: bool = False) -> None:
        self._feedback = feedback
        self.pointer_only = pointer_only
        self._usable: dict[str, Widget] = {}
        self._grabbed: str | None = None
        self._trail: Trail[str] = Trail()
        self._ring = (Glide(0.12), Glide(0.12))
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        """The id of the widget in focus."""

    @property
    def focused(self) -> Widget | None:
        return self._usable.get(self.focus or "")

    @property
    def steers_value(self) -> bool:
        """Whether left and right now change a value, and do not move the focus."""
        widget = self.focused
        return bool(widget and widget.adjustable and stands_alone(widget, self.widgets))

    @property
    def moving(self) -> bool:
        return any(corner.running for corner in self._ring)

    def describe(self, widgets: Sequence[Widget]) -> None:
        self.widgets = list(widgets)
        self._usable = {widget.id: widget for widget in widgets if widget.usable}
        if not self.focused and not self.pointer_only:
            self.focus = next(iter(self._usable), self.focus)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was meant for the form."""
        if isinstance(intent, Point | Grab | Drag | Release):
            return self._point(intent)
        widget = self._under(intent.at) if isinstance(intent, Scroll) else self.focused
        if widget is None or self.pointer_only:
            return False
        match intent:
            case Action.CONFIRM:
                self._answer(widget)
                widget.activate()
            case Steer(across=step) if step and self.steers_value:
                self._adjust(widget, step)
            case Steer():
                self._steer(widget, intent)
            case Action.STEP_ON | Action.STEP_BACK:
                ids, step = [*self._usable], 1 if intent is Action.STEP_ON else -1
                self._focus_on(ids[(ids.index(widget.id) + step) % len(ids)])
            case _ if widget.adjustable and (step := step_of(intent)):
                self._adjust(widget, step)
            case _:
                return False
        return True

    def update(self, dt: float, at_once: bool) -> None:
        if (widget := self.focused) and not self.pointer_only:
            ring = widget.rect.inflate(8, 8)
            for corner, place in zip(self._ring, (ring.topleft, ring.size), strict=True):
                corner.send(place, at_once)
        for corner in self._ring:
            corner.update(dt)

    def draw(self, canvas: Canvas, shoulders: Sequence[str] = ()) -> None:
        """The shoulders' names go on the ends of a value that left and right do not change."""
        focused = self.focused
        for widget in self.widgets:
            widget.draw(canvas, widget is focused)
        if focused and not self.pointer_only:
            ring = FRect(self._ring[0].point, self._ring[1].point)
            canvas.panel(ring, None, theme.GOLD, radius=16, width=2.4)
            if focused.adjustable and not self.steers_value:
                for name, x in zip(shoulders, (ring.left, ring.right), strict=False):
                    key_cap(canvas, name, x - cap_width(canvas, name) / 2, ring.centery, lit=True)

    def _point(self, intent: Point | Grab | Drag | Release) -> bool:
        under, grabbed = self._under(intent.at), self._usable.get(self._grabbed or "")
        match intent:
            case Point():
                if under or self.pointer_only:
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
                    self._answer(grabbed)
                    grabbed.click(intent.at)
        return grabbed is not None

    def _answer(self, widget: Widget) -> None:
        self._feedback.play(widget.sound)
        if widget.acts_once:
            self._feedback.spend_press()

    def _adjust(self, widget: Widget, step: int) -> None:
        self.focus = widget.id
        widget.adjust(step)
        self._feedback.play(widget.sound)

    def _steer(self, widget: Widget, steer: Steer) -> None:
        ahead = widget_towards(widget, steer, [*self._usable.values()])
        way = Vector2(steer.across, steer.down)
        self._focus_on(self._trail.step(widget.id, way, ahead.id, self._usable))

    def _focus_on(self, widget_id: str | None) -> None:
        if widget_id and widget_id != self.focus:
            self._feedback.play(Sound.FOCUS)
        self.focus = widget_id

    def _under(self, at: Vector2) -> Widget | None:
        return next((each for each in self._usable.values() if each.rect.collidepoint(at)), None)
