"""Every control of the game, on every device."""

from pygame import FRect

from ..input.labels import Control, Device
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..widgets import Rows
from ..widgets.prompts import key_cap

_ROWS = (
    ("Move the cursor", Control.STEER, "Point at a cell"),
    ("Go to the next cell", Control.STEP_ON, "Point at a cell"),
    ("Place the tile", Control.CONFIRM, "Click"),
    ("Step through the faces that fit", Control.TURN, "Wheel, or right button"),
    ("Take another tile", Control.OTHER_TILE, "Click it in your hand"),
    ("Hint", Control.HINT, "Hint button"),
    ("Undo", Control.UNDO, "Undo button"),
    ("Redo", Control.REDO, "Redo button"),
    ("Zoom", Control.ZOOM, "− and + buttons, or Ctrl + wheel"),
    ("Move the table", Control.PAN, "Drag"),
    ("Fit the table to the window", Control.FIT, "Fit button"),
    ("Pause", Control.PAUSE, "Menu button"),
    ("Back", Control.BACK, "Back button"),
)
_ROW_HEIGHT = 40


class ControlsScene(Scene):
    def widgets(self) -> Rows:
        return [[self.back_button()]]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, "Controls", "Pass one gamepad round, or hold one each.")
        page, in_use = self.page(), self.app.controls.device
        pad = Device.PAD if in_use in (Device.MOUSE, Device.KEYBOARD) else in_use
        columns = {Device.MOUSE: "Mouse", Device.KEYBOARD: "Keyboard", pad: "Gamepad"}
        lefts = [page.left + offset for offset in (400, 740, 950)]
        box = FRect(page.left, page.top + 76, page.width, (len(_ROWS) + 1) * _ROW_HEIGHT + 16)
        canvas.panel(box)
        for (device, title), left in zip(columns.items(), lefts, strict=True):
            ink = theme.GOLD if device is in_use else theme.TEXT
            canvas.text(title, (left, box.top + 26), theme.LABEL, ink)
        for row, (does, control, by_mouse) in enumerate(_ROWS, 1):
            line = FRect(
                box.left + 12, box.top + 8 + row * _ROW_HEIGHT, box.width - 24, _ROW_HEIGHT
            )
            canvas.fill(line.move_to(height=1.2), theme.RAISED)
            canvas.text(does, (line.left + 14, line.centery))
            canvas.text(by_mouse, (lefts[0], line.centery), theme.BODY, theme.MUTED)
            key_cap(canvas, control.label(Device.KEYBOARD), lefts[1], line.centery)
            key_cap(canvas, control.label(pad), lefts[2], line.centery)
        more = "F11 fills the screen. Ctrl + C copies a game, and Ctrl + V in Games opens one."
        at = (page.right, self.back_button().rect.centery)
        canvas.text(more, at, theme.SMALL, theme.MUTED, "right")
