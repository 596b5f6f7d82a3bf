"""The strip along the foot of the window that names the controls."""

from collections.abc import Sequence

from pygame import FRect

from ..input.labels import Device, Prompt
from ..paint import theme
from ..paint.canvas import Canvas

STRIP_HEIGHT = 42
_GAP = 22


def key_cap(canvas: Canvas, label: str, left: float, middle: float) -> FRect:
    cap = FRect(left, middle - 13, cap_width(canvas, label), 26)
    canvas.panel(cap, theme.LIT, None, radius=13)
    canvas.text(label, cap.center, theme.TAG, align="centre")
    return cap


def cap_width(canvas: Canvas, label: str) -> float:
    return max(canvas.lettering.width(label, theme.TAG) + 16, 26)


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], device: Device) -> None:
    strip = FRect(0, canvas.area.bottom - STRIP_HEIGHT, canvas.area.width, STRIP_HEIGHT)
    canvas.patch(strip, (*prompts, device), lambda: _draw_strip(canvas, strip, prompts, device))


def _draw_strip(canvas: Canvas, strip: FRect, prompts: Sequence[Prompt], device: Device) -> None:
    """As many as fit, so the most needed should come first."""
    canvas.fill(strip, theme.NIGHT)
    shown, total = [], -_GAP * 1.0
    for control, does in prompts:
        label = control.label(device)
        width = cap_width(canvas, label) + 7 + canvas.lettering.width(does, theme.SMALL) + _GAP
        if label and total + width <= strip.width - 24:
            shown.append((label, does, total + _GAP))
            total += width
    for label, does, offset in shown:
        cap = key_cap(canvas, label, strip.centerx - total / 2 + offset, strip.centery)
        canvas.text(does, (cap.right + 7, strip.centery), theme.SMALL, theme.MUTED)
