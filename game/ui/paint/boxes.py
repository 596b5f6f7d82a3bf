"""Paint that needs no picture of its own size: flat colour, shade, and boxes with round corners."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from . import theme
from .pictures import Picture
from .theme import Ink


class _AlwaysReady:
    def begin(self) -> tuple[()]:
        return ()


@dataclass(unsafe_hash=True, repr=False)
class Flat(_AlwaysReady):
    ink: Ink

    def paint(self, target: Surface, box: Rect) -> None:
        _fill(target, box, self.ink)


@dataclass(unsafe_hash=True, repr=False)
class Shade(_AlwaysReady):
    """What lies under it is seen as through glass of this colour."""

    ink: Ink

    def paint(self, target: Surface, box: Rect) -> None:
        target.fill(self.ink, box.clip(target.get_clip()), pygame.BLEND_RGB_MULT)


@dataclass(unsafe_hash=True, repr=False)
class RoundBox(_AlwaysReady):
    disc: Picture
    """Its quarters are the corners."""
    fill: Ink | None
    edge: Ink
    line: int

    def paint(self, target: Surface, box: Rect) -> None:
        bend, line = self.disc.size[0] // 2, self.line
        for x, disc_x in ((box.left, 0), (box.right - bend, bend)):
            for y, disc_y in ((box.top, 0), (box.bottom - bend, bend)):
                quarter = (disc_x, disc_y, bend, bend)
                target.blit(self.disc.surface, (x, y), quarter, pygame.BLEND_PREMULTIPLIED)
        tall, wide = box.inflate(-2 * bend, 0), box.inflate(0, -2 * bend)
        if self.fill:
            _fill(target, tall, self.fill)
            _fill(target, Rect(wide.left, wide.top, bend, wide.height), self.fill)
            _fill(target, Rect(tall.right, wide.top, bend, wide.height), self.fill)
        for y in (box.top, box.bottom - line):
            _fill(target, Rect(tall.left, y, tall.width, line), self.edge)
        for x in (box.left, box.right - line):
            _fill(target, Rect(x, wide.top, line, wide.height), self.edge)


def _fill(target: Surface, box: Rect, ink: Ink) -> None:
    # Surface.fill moves a rectangle that starts off the surface, instead of cutting it.
    if box := box.clip(target.get_clip()):
        # SDL's plain fill writes past the processor's cache, and is five times slower than these.
        target.fill(theme.BLACK, box, pygame.BLEND_RGB_MULT)
        target.fill(ink, box, pygame.BLEND_RGB_ADD)
