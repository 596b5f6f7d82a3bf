"""What lies behind a scene: the lit cloth, or another scene out of focus."""

import math
from random import Random

import pygame
from pygame import Surface
from pygame.transform import gaussian_blur, scale, smoothscale

from . import theme

_GRID = (48, 30)
_GRAIN = 128


def cloth(like: Surface) -> Surface:
    """A pool of light. Its grain hides the bands that so dark a gradient would show."""
    small, dark = Surface(_GRID, 0, like), pygame.Color(theme.NIGHT)
    for x in range(_GRID[0]):
        for y in range(_GRID[1]):
            away = math.hypot(x / _GRID[0] - 0.54, (y / _GRID[1] - 0.46) * 0.8)
            small.set_at((x, y), dark.lerp(theme.FELT, math.exp(-4.2 * away**2)))
    picture = smoothscale(small, like.get_size())
    specks = Random(0).randbytes(3 * _GRAIN**2).translate(bytes(byte % 3 for byte in range(256)))
    grain = Surface((_GRAIN, _GRAIN), 0, like)
    grain.blit(pygame.image.frombytes(specks, grain.get_size(), "RGB"))
    for x in range(0, picture.get_width(), _GRAIN):
        for y in range(0, picture.get_height(), _GRAIN):
            picture.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return picture


def out_of_focus(picture: Surface) -> Surface:
    """Blurred while small, since blurring a whole window takes a third of a second."""
    small = gaussian_blur(smoothscale(scale(picture, (480, 300)), (160, 100)), 2)
    small.fill((105, 110, 125), special_flags=pygame.BLEND_RGB_MULT)
    return smoothscale(small, picture.get_size())
