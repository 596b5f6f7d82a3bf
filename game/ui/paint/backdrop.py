"""What lies behind a scene: a drawing of a place, which covers the window."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface
from pygame.transform import scale, smoothscale

from ...system.resources import ASSETS
from . import svg, theme
from .pictures import Picture

STAGE = ASSETS / "places" / "stage.svg"
PARLOUR = ASSETS / "places" / "parlour.svg"
_DRAWING = (2400, 1000)
_STRIP = 32
_SKETCH = (192, 120)


def backdrop(place: Path, window: Surface) -> Picture:
    like, size = Surface((1, 1), 0, window), window.get_size()
    return Picture(size, partial(_cover, place, size, size, like), slow=True, blend=0)


def sketch(place: Path, window: Surface) -> Picture:
    """The same, blurred, which is far quicker to make."""
    size = window.get_size()

    def make() -> Surface:
        small = _cover(place, _SKETCH, size, window)
        return scale(smoothscale(small, (_SKETCH[0] * 3, _SKETCH[1] * 3)), size)

    return Picture(size, make, blend=0)


def _cover(place: Path, size: tuple[int, int], shape: tuple[int, int], like: Surface) -> Surface:
    """The largest part in the middle of the drawing that has the window's shape."""
    picture, part = Surface(size, 0, like), Rect((0, 0), shape).fit((0, 0), _DRAWING)
    try:
        drawing = ElementTree.fromstring(place.read_bytes())
        drawing.set("preserveAspectRatio", "none")
        pixels = svg.render(drawing, (*part,), size)
    except (pygame.error, OSError, ElementTree.ParseError):
        picture.fill(theme.PANEL)
        return picture
    pixels.set_alpha(None)
    for top in range(0, size[1], _STRIP):
        picture.blit(pixels, (0, top), (0, top, size[0], _STRIP))
        time.sleep(0)  # a blit holds up every other thread, and so the loop
    return picture
