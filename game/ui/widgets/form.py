"""The form, which lets a pointer, keys or a gamepad work a scene's widgets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pygame import Vector2

from ..audio import Sound
from ..feedback import Feedback
from ..input.guard import PressGuard
from ..input.intents import Action, Drag, Grab, Intent, Point, Release, Scroll, Steer, step_of
from ..input.labels import POINTERS, Device
from ..input.trail import Trail
from ..paint import theme
from ..paint.canvas import Canvas
from .basic import Button, Widget
from .focus import stands_alone, widget_towards
from .prompts import cap_width, key_cap


class Form:
    """A scene's widgets and their focus. It passes input to them, and draws them.

    Directions move the focus by where the widgets stand. Next and Previous change the focused
    widget's value, and so do left and right if it is alone in its row.

    A form that is `pointer_only` leaves keys and gamepads to its scene, and draws only its primary
    button while they are in use.
    """

    def __init__(self, feedback: Feedback, guard: PressGuard) -> None:
        self._feedback = feedback
        self._guard = guard
        self.pointer_only = False
        self._usable: dict[str, Widget] = {}
        self._grabbed: str | None = None
        self._grabbed_at = Vector2()
        self.is_sliding = False
        """Whether the pointer's last press has dragged a slider, and so is no swipe."""
        self._trail: Trail[str] = Trail()
        self._pointer: Vector2 | None = None
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        """The id of the widget in focus."""

    @property
    def focused(self) -> Widget | None:
        return self._usable.get(self.focus or "")

    @property
    def steers_value(self) -> bool:
        """Whether left and right change the focused widget's value, instead of moving the focus."""
        widget = self.focused
        return bool(widget and widget.adjustable and stands_alone(widget, self.widgets))

    @property
    def cursor(self) -> Vector2 | None:
        """The position of the pointer or, if keys or a pad are in use, of the focused widget."""
        return self._pointer or (Vector2(self.focused.rect.center) if self.focused else None)

    def describe(self, widgets: Sequence[Widget]) -> None:
        """Replace the widgets. The focus keeps its id if it can, and else goes to the first."""
        self.widgets = list(widgets)
        self._usable = {widget.id: widget for widget in widgets if widget.enabled}
        if not self.focused and not self.pointer_only:
            self.focus = next(iter(self._usable), self.focus)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and return whether the form used it."""
        if isinstance(intent, Point | Grab | Drag | Release):
            self._pointer = intent.at
            return self._point(intent)
        if isinstance(intent, Scroll):
            return False  # whoever turns the wheel means to scroll, wherever the pointer lies
        self._pointer, widget = None, self.focused
        if widget is None or self.pointer_only:
            return False
        match intent:
            case Action.CONFIRM:
                self._acknowledge(widget)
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

    def draw(self, canvas: Canvas, device: Device, shoulders: Iterable[str] = ()) -> None:
        """Draw the widgets, with the focused one on top.

        `shoulders` names the keys for Previous and Next. They are drawn on the ends of a focused
        value that left and right do not change.
        """
        # A lifted finger points at nothing, so what it last touched is not left lit.
        is_lifted = self.pointer_only and device is Device.TOUCH and not self._grabbed
        focused = None if is_lifted else self.focused
        if self.pointer_only and device not in POINTERS:
            for widget in self.widgets:
                if isinstance(widget, Button) and widget.primary:
                    widget.draw(canvas, True)
            return
        for widget in self.widgets:
            if widget is not focused:
                widget.draw(canvas, False)
        if focused:
            focused.draw(canvas, True)
        if focused and focused.adjustable and not (self.pointer_only or self.steers_value):
            box = focused.rect
            for name, x in zip(shoulders, (box.left + 28, box.right - 28), strict=False):
                if name:
                    left = x - cap_width(canvas, name) / 2
                    key_cap(canvas, name, left, box.centery - 2, theme.GOLD)

    def _point(self, intent: Point | Grab | Drag | Release) -> bool:
        under, grabbed = self._under(intent.at), self._usable.get(self._grabbed or "")
        match intent:
            case Point():
                if under or self.pointer_only:
                    self._focus_on(under.id if under else None)
                return False
            case Grab():
                self._grabbed = under.id if under else None
                self._grabbed_at, self.is_sliding = intent.at, False
                return under is not None
            case Drag() if grabbed and grabbed.slides_from(self._grabbed_at):
                across, down = intent.at - self._grabbed_at
                self.is_sliding |= abs(across) > abs(down)
                if self.is_sliding:
                    grabbed.click(intent.at)
            case Release() if grabbed:
                self._grabbed = None
                if grabbed is under and not intent.dragged:
                    self._acknowledge(grabbed)
                    grabbed.click(intent.at)
        return grabbed is not None

    def _acknowledge(self, widget: Widget) -> None:
        self._feedback.play(widget.cue)
        if widget.repeats:
            self._guard.expect_another()

    def _adjust(self, widget: Widget, step: int) -> None:
        widget.adjust(step)
        self._feedback.play(widget.cue)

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
