"""The strip of prompts at the foot of the window, which names the controls that can be used."""

from collections.abc import Sequence
from itertools import islice

from pygame import FRect

from ..input.devices import Devices
from ..input.labels import Device, Prompt
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink

MOST_PROMPTS = 5
STRIP_HEIGHT = 42
_GAP = 34
_FACE_BUTTONS = {"A": (124, 222, 110), "B": theme.ALARM, "X": (120, 180, 255), "Y": theme.GOLD}


def above_prompts(canvas: Canvas) -> FRect:
    """Return the part of the window that is above the strip of prompts."""
    return canvas.area.move_to(height=canvas.area.height - STRIP_HEIGHT)


def at_foot(canvas: Canvas) -> FRect:
    """Return the rectangle at the foot of the window in which prompts are drawn."""
    return FRect(0, canvas.area.bottom - 46, canvas.area.width, 46)


def key_cap(canvas: Canvas, name: str, left: float, middle: float, ink: Ink) -> FRect:
    """Draw the name of a key or button on a rounded badge, and return the badge's rectangle."""
    cap = FRect(left, middle - 15, cap_width(canvas, name), 30)
    canvas.panel(cap, ink, theme.NIGHT, radius=15)
    canvas.text(name, cap.center, theme.TAG, theme.NIGHT, "centre")
    return cap


def cap_width(canvas: Canvas, name: str) -> float:
    return canvas.lettering.width(name, theme.TAG) + 22 if name[1:] else 30


def draw_prompts(canvas: Canvas, line: FRect, prompts: Sequence[Prompt], devices: Devices) -> None:
    """Draw as many of the first few prompts as fit in `line`, for the device in use.

    The most needed prompts should therefore come first.
    """
    device = devices.in_use
    named = ((devices.label(control), does) for control, does, on in prompts if device in on)
    shown, total = [], -_GAP * 1.0
    for name, does in islice((each for each in named if each[0]), MOST_PROMPTS):
        width = cap_width(canvas, name) + 8 + canvas.lettering.width(does, theme.REMARK) + _GAP
        if total + width <= line.width - 24:
            shown.append((name, does, total + _GAP))
            total += width
    inks, y = _FACE_BUTTONS if device is Device.PAD else {}, line.centery
    for name, does, offset in shown:
        left = line.centerx - total / 2 + offset
        cap = key_cap(canvas, name, left, y, inks.get(name, theme.MUTED))
        canvas.text(does, (cap.right + 8, y), theme.REMARK)
