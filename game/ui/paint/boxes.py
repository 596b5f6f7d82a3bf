"""Paint that needs no picture of its own size: flat colour, shade, and boxes with round corners.

Each kind is made once and known by its identity, since frames compare hundreds of them.
"""

from __future__ import annotations

from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from . import theme
from .theme import Ink

_OVERSAMPLE = 4


class _Box:
    def begin(self) -> tuple[()]:
        return ()


class _Flat(_Box):
    def __init__(self, ink: Ink) -> None:
        self._ink = ink

    def paint(self, target: Surface, box: Rect) -> None:
        _fill(target, box.clip(target.get_clip()), self._ink)


class _Shade(_Flat):
    """A tint that darkens what lies under it, like coloured glass."""

    def paint(self, target: Surface, box: Rect) -> None:
        target.fill(self._ink, box.clip(target.get_clip()), pygame.BLEND_RGB_MULT)


class _RoundBox(_Box):
    def __init__(self, bend: int, fill: Ink | None, edge: Ink, line: int) -> None:
        self._bend, self._fill, self._edge, self._line = bend, fill, edge, line

    @cached_property
    def _disc(self) -> Surface:
        """A circle in the box's colours, whose quarters are painted as its corners."""
        radius, line = self._bend * _OVERSAMPLE, self._line * _OVERSAMPLE
        large = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        pygame.draw.circle(large, self._edge, (radius, radius), radius)
        pygame.draw.circle(large, self._fill or (0, 0, 0, 0), (radius, radius), radius - line)
        return smoothscale(large, (2 * self._bend, 2 * self._bend))

    def paint(self, target: Surface, box: Rect) -> None:
        (x, y, width, height), bend, line = box, self._bend, self._line
        clip, far_x, far_y = target.get_clip(), box.right - bend, box.bottom - bend
        across, down = width - 2 * bend, height - 2 * bend
        sides = [(x, y + bend, line, down), (box.right - line, y + bend, line, down)]
        inside = [(x + line, y + bend, width - 2 * line, down)]
        for disc_y, top, edge_top in ((0, y, y), (bend, far_y, box.bottom - line)):
            if top < clip.bottom and clip.top < top + bend:
                for disc_x, left in ((0, x), (bend, far_x)):
                    quarter = (disc_x, disc_y, bend, bend)
                    target.blit(self._disc, (left, top), quarter, pygame.BLEND_PREMULTIPLIED)
                inside.append((x + bend, top, across, bend))
                sides.append((x + bend, edge_top, across, line))
        for ink, strips in ((self._fill, inside), (self._edge, sides)):
            for strip in strips:
                if ink and (seen := clip.clip(strip)):
                    _fill(target, seen, ink)


flat = lru_cache(64)(_Flat)
shade = lru_cache(8)(_Shade)
round_box = lru_cache(128)(_RoundBox)


def _fill(target: Surface, box: Rect, ink: Ink) -> None:
    """Fill a box with a colour.

    The box must be on the surface, or Surface.fill would move it instead of cutting it.
    """
    # SDL's plain fill writes past the processor's cache, and is five times slower than these.
    target.fill(theme.BLACK, box, pygame.BLEND_RGB_MULT)
    target.fill(ink, box, pygame.BLEND_RGB_ADD)
