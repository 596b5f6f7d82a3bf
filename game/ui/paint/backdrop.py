"""What lies behind a scene: a drawing of a place, which covers the window."""

from __future__ import annotations

import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Surface

from ...system.resources import ASSETS
from . import svg, theme
from .pictures import Picture

STAGE = ASSETS / "places" / "stage.svg"
PARLOUR = ASSETS / "places" / "parlour.svg"
_DRAWING = (2400, 1000)
_BANDS = 4
_STRIP = 32
Box = tuple[int, int, int, int]


def bands(window: Surface) -> list[Box]:
    """Return the horizontal strips in which a backdrop is made.

    Both painting threads can then work on it, and neither needs much memory.
    """
    width, height = window.get_size()
    tops = [height * n // _BANDS for n in range(_BANDS + 1)]
    return [(0, top, width, bottom - top) for top, bottom in pairwise(tops)]


def backdrop(place: Path, band: Box, window: Surface) -> Picture:
    """Return the picture of one strip of a backdrop, which another thread will make."""
    like, size = Surface((1, 1), 0, window), band[2:]
    make = partial(_cover, place, size, _view(window, band), like)
    return Picture(size, make, slow=True, blend=0)


def _view(window: Surface, band: Box) -> tuple[float, ...]:
    """Return the box of the drawing that a strip of the window shows.

    The window shows the largest part in the middle of the drawing that has the window's shape.
    """
    part = window.get_rect().fit((0, 0), _DRAWING)
    per_pixel = part.height / window.get_height()
    return part.left, part.top + band[1] * per_pixel, part.width, band[3] * per_pixel


def _cover(place: Path, size: tuple[int, int], view: tuple[float, ...], like: Surface) -> Surface:
    """Render a box of a drawing as an opaque surface, or a plain colour if the file is bad."""
    picture = Surface(size, 0, like)
    try:
        drawing = ElementTree.fromstring(place.read_bytes())
        pixels = svg.render(svg.as_group(drawing), view, size)
    except (pygame.error, OSError, ElementTree.ParseError):
        picture.fill(theme.PANEL)
        return picture
    pixels.set_alpha(None)
    for top in range(0, size[1], _STRIP):
        picture.blit(pixels, (0, top), (0, top, size[0], _STRIP))
        time.sleep(0)  # a blit holds up every other thread, and so the loop
    return picture
