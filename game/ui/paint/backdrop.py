"""What lies behind a scene: a drawing of a place, which covers the window."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from ...system.resources import ASSETS
from . import theme
from .pictures import Picture

STAGE = ASSETS / "places" / "stage.svg"
PARLOUR = ASSETS / "places" / "parlour.svg"
_ASPECT = 2.4
_STRIP = 64


def backdrop(place: Path, window: Surface) -> Picture:
    like, size = Surface((1, 1), 0, window), window.get_size()
    return Picture(size, partial(_cover, place, size, like), slow=True, blend=0)


def _cover(place: Path, size: tuple[int, int], like: Surface) -> Surface:
    picture, (width, height) = Surface(size, 0, like), size
    tall = math.ceil(max(height, width / _ASPECT)) + 2
    with suppress(pygame.error, OSError):
        drawing = pygame.image.load_sized_svg(place, (math.ceil(tall * _ASPECT), tall))
        drawing.set_alpha(None)
        corner = picture.get_rect(center=drawing.get_rect().center).topleft
        for top in range(0, height, _STRIP):
            picture.blit(drawing, (0, top), Rect(corner, (width, _STRIP)).move(0, top))
            time.sleep(0)  # a blit holds up every other thread, and so the loop
        return picture
    picture.fill(theme.PANEL)
    return picture
