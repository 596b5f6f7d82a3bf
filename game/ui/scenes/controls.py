"""Every control of the game, on every device."""

from __future__ import annotations

from ...text import Message, tr, translated
from ..feedback import Feedback
from ..input.bindings import LOOK, STEER, TURN, ZOOM
from ..input.devices import Devices
from ..input.intents import Action
from ..input.labels import Control, Device, label
from ..layout import REST, columns, rows
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Rows
from ..widgets.prompts import key_cap
from .navigator import Navigator
from .scene import Scene

_ROWS: tuple[tuple[Message, Control, Message | None], ...] = (
    (Message("Move the cursor"), STEER, Message("Point at a cell")),
    (Message("Go to the next cell"), Action.STEP_ON, Message("Point at a cell")),
    (Message("Place the tile"), Action.CONFIRM, None),
    (Message("Step through the faces that fit"), TURN, Message("Wheel, or right button")),
    (Message("Take another tile"), Action.OTHER_TILE, Message("Click it in your hand")),
    (Message("Hint"), Action.HINT, Message("Hint button")),
    (Message("Undo"), Action.UNDO, Message("Undo button")),
    (Message("Redo"), Action.REDO, Message("Redo button")),
    (Message("Zoom"), ZOOM, Message("− and + buttons, or Ctrl + wheel")),
    (Message("Move the table"), LOOK, None),
    (Message("Fit the table to the window"), Action.FIT, Message("Fit button")),
    (Message("Pause"), Action.PAUSE, Message("Menu button")),
    (Message("Back"), Action.BACK, Message("Back button")),
)
"""What a control does, and how the mouse does it where its gesture is not the whole story."""
_WIDTHS = (374, 340, 210, REST)


class ControlsScene(Scene):
    def __init__(self, go: Navigator, feedback: Feedback, devices: Devices) -> None:
        super().__init__(go, feedback)
        self._devices = devices

    def widgets(self) -> Rows:
        return [[self.back_button()]]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Controls"), tr("Pass one gamepad round, or hold one each."))
        in_use = self._devices.in_use
        pad = Device.PAD if in_use in (Device.MOUSE, Device.KEYBOARD) else in_use
        titles = {Device.MOUSE: tr("Mouse"), Device.KEYBOARD: tr("Keyboard"), pad: tr("Gamepad")}
        canvas.panel(self.page.body)
        heading, *lines = rows(self.page.body.inflate(-52, -12), 1 + len(_ROWS), gap=0)
        for device, cell in zip(titles, columns(heading, _WIDTHS, gap=0)[1:], strict=True):
            ink = theme.GOLD if device is in_use else theme.TEXT
            canvas.text(titles[device], cell.midleft, theme.LABEL, ink)
        for (does, control, by_mouse), line in zip(_ROWS, lines, strict=True):
            words, mouse, *caps = columns(line, _WIDTHS, gap=0)
            canvas.fill(line.inflate(28, 0).move_to(height=1.2), theme.RAISED)
            canvas.text(translated(does), words.midleft)
            gesture = translated(by_mouse) if by_mouse else label(control, Device.MOUSE)
            canvas.text(gesture, mouse.midleft, theme.BODY, theme.MUTED)
            for device, cell in zip((Device.KEYBOARD, pad), caps, strict=True):
                key_cap(canvas, label(control, device), *cell.midleft)
        more = tr(
            "{full_screen} fills the screen. {copy} copies a game, and {paste} opens one.",
            full_screen=label(Action.FULL_SCREEN, Device.KEYBOARD),
            copy=label(Action.COPY, Device.KEYBOARD),
            paste=label(Action.PASTE, Device.KEYBOARD),
        )
        canvas.text(more, self.page.foot.midright, theme.SMALL, theme.MUTED, "right")
