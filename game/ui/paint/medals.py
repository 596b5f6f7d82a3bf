"""The medal for beating a rival."""

from __future__ import annotations

from pygame.typing import Point

from ...text import grouped
from . import pieces, theme
from .canvas import Canvas


def draw_medal(canvas: Canvas, centre: Point, radius: float, level: float | None) -> None:
    """Draw a medal with the highest level beaten on it, or the empty place for one."""
    canvas.shape(pieces.medal(is_won=bool(level)), centre, radius)
    if level:
        number = grouped(level)
        style = theme.LABEL._replace(size=round(radius * (1.15 if level % 1 == 0 else 0.9)))
        canvas.text(number, centre, style, theme.NIGHT, "centre")
