"""The drawing of a speech bubble."""

from __future__ import annotations

from functools import cache

from pygame import FRect, Vector2

from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.shapes import Shape, drawing

_PADDING = (34, 20)
_LINE = 3.5
_TAIL = 18


@cache
def _tail(angle: float) -> Shape:
    return drawing("bubble-tail").filled(angle=angle)


def draw_bubble(canvas: Canvas, words: str, mouth: Vector2, room: FRect) -> None:
    """Draw words in a speech bubble inside `room`, with its tail pointing towards `mouth`."""
    lettering, style = canvas.lettering, theme.LABEL._replace(size=19)
    lines = lettering.wrap(words, style, room.width - _PADDING[0])
    width = min(max(lettering.width(line, style) for line in lines), room.width - _PADDING[0])
    box = FRect(0, 0, width, len(lines) * style.leading).inflate(_PADDING)
    box = box.move_to(center=mouth).clamp(room)
    canvas.panel(box, theme.CREAM, theme.NIGHT, radius=20, width=_LINE)
    edge = box.inflate(-2 * _LINE, -2 * _LINE)
    if box.left <= mouth.x <= box.right:
        root, angle = (edge.midtop, 270) if mouth.y < box.top else (edge.midbottom, 90)
    else:
        root, angle = (edge.midleft, 180) if mouth.x < box.left else (edge.midright, 0)
    canvas.shape(_tail(angle), root, _TAIL)
    text = box.inflate(-_PADDING[0], -_PADDING[1]).move_to(width=room.width - _PADDING[0])
    canvas.paragraph(words, text.move_to(centerx=box.centerx), style, theme.NIGHT, "centre")
