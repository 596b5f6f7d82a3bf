"""The strip along the foot of the window that names the controls."""

from collections.abc import Sequence

from pygame import FRect

from ..input.devices import Devices
from ..input.labels import Prompt
from ..paint import theme
from ..paint.canvas import Canvas

_STRIP_HEIGHT = 42
_GAP = 22


def above_prompts(canvas: Canvas) -> FRect:
    return canvas.area.move_to(height=canvas.area.height - _STRIP_HEIGHT)


def key_cap(canvas: Canvas, name: str, left: float, middle: float, lit: bool = False) -> FRect:
    cap = FRect(left, middle - 13, cap_width(canvas, name), 26)
    canvas.panel(cap, theme.GOLD if lit else theme.LIT, None, radius=13)
    canvas.text(name, cap.center, theme.TAG, theme.NIGHT if lit else theme.TEXT, "centre")
    return cap


def cap_width(canvas: Canvas, name: str) -> float:
    return max(canvas.lettering.width(name, theme.TAG) + 16, 26)


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], devices: Devices) -> None:
    strip = FRect(0, canvas.area.bottom - _STRIP_HEIGHT, canvas.area.width, _STRIP_HEIGHT)
    named = tuple(
        (devices.label(each.control), each.does)
        for each in prompts
        if devices.in_use in each.devices
    )
    canvas.patch(strip, named, lambda: _draw_strip(canvas, strip, named))


def _draw_strip(canvas: Canvas, strip: FRect, prompts: Sequence[tuple[str, str]]) -> None:
    """As many as fit, so the most needed should come first."""
    canvas.fill(strip, theme.NIGHT)
    shown, total = [], -_GAP * 1.0
    for name, does in prompts:
        width = cap_width(canvas, name) + 7 + canvas.lettering.width(does, theme.SMALL) + _GAP
        if name and total + width <= strip.width - 24:
            shown.append((name, does, total + _GAP))
            total += width
    for name, does, offset in shown:
        cap = key_cap(canvas, name, strip.centerx - total / 2 + offset, strip.centery)
        canvas.text(does, (cap.right + 7, strip.centery), theme.SMALL, theme.MUTED)
