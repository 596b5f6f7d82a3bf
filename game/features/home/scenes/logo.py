"""The drawing of the game's logo, which has a tile in place of its letter o."""

from pygame import Vector2

from ....rules import FACES
from ....ui.motion import overshoot
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas

_WORDS = (("Hex", theme.CREAM), ("Ag", theme.GOLD), ("ny", theme.GOLD))
_TILE = 47


def draw_logo(canvas: Canvas, centre: Vector2, entrance: float) -> None:
    """Draw the logo. Its tile pops up as `entrance` runs from 0 to 1."""
    widths = [canvas.lettering.width(word, theme.LOGO) for word, _ in _WORDS]
    gap = _TILE * 1.95
    at = centre - ((sum(widths) + gap) / 2, 0)
    for word, ink in _WORDS:
        if word == "ny":
            tile, at.x = at + (gap / 2, 14), at.x + gap
        at.x = canvas.text(word, at, theme.LOGO, ink).right
    size = _TILE * overshoot(entrance * 2)
    canvas.shape(shapes.chip(theme.NIGHT), tile + (0, 4), size * 1.24)
    canvas.shape(pieces.tile(FACES["RRWWBB"], canvas.palette), tile, size)
