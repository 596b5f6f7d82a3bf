"""The window as scenes see it: at least 1280 by 800 units, whatever its size in pixels."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale_by
from pygame.typing import Point

from ...rules import FACES, SOLIDS, Colour, Face
from . import theme
from .backdrop import cloth
from .lettering import Lettering
from .shapes import Shape, Tile
from .sprites import Sprites, SurfaceCache
from .theme import Ink, Palette, Style

LEAST_SIZE = (1280, 800)
_USUAL_RADIUS = 50
Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Written(NamedTuple):
    text: str
    box: FRect


class Canvas:
    """Everything is painted afresh for the window's scale, so nothing is ever enlarged."""

    def __init__(self, surface: Surface, palette: Palette) -> None:
        width, height = surface.get_size()
        self.surface = surface
        self.palette = palette
        self.scale = min(width / LEAST_SIZE[0], height / LEAST_SIZE[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.lettering = Lettering(self.scale)
        self.written: list[Written] = []
        """Every line of text in this frame, for whatever needs to read the screen."""
        self._in_patches: WeakKeyDictionary[Surface, list[Written]] = WeakKeyDictionary()
        self._sprites = Sprites(width * height)
        self._patches = SurfaceCache(width * height // 2)
        self._cloth = cloth(surface)
        self._size = (width, height)
        self._unpainted = list(FACES.values())

    def paint_ahead(self) -> bool:
        """Paint one face before a whole table needs them all at once. False if none is left."""
        if not self._unpainted:
            return False
        side = round(2 * _USUAL_RADIUS * Tile.reach * self.scale)
        self._sprites.shape(Tile(self._unpainted.pop(), self.palette), side)
        return True

    def clear(self) -> None:
        self.surface.blit(self._cloth)

    def patch(self, rect: FRect, showing: Hashable, draw: Callable[[], None]) -> None:
        """An opaque part of the window, drawn only once for as long as it shows the same."""
        box = self._pixels(rect).clip(self.surface.get_rect())

        def make() -> Surface:
            draw()
            picture = self.surface.subsurface(box).copy()
            self._in_patches[picture] = self.written[lines:]
            return picture

        lines = len(self.written)
        picture = self._patches.get((*box, self.palette, showing), make)
        self.surface.blit(picture, box)
        self.written[lines:] = self._in_patches[picture]

    def shape(
        self, shape: Shape, centre: Point, radius: float, alpha: float = 1, angle: float = 0
    ) -> None:
        """Draw a shape, turned clockwise by `angle` degrees."""
        side = round(2 * radius * shape.reach * self.scale)
        x, y = centre[0] * self.scale, centre[1] * self.scale
        seen = -side < x < self._size[0] + side and -side < y < self._size[1] + side
        if side < 1 or alpha <= 0 or not seen:
            return
        sprite = self._sprites.shape(shape, side)
        if angle:
            sprite = rotozoom(sprite, -angle, 1)
        if alpha < 1:
            sprite = sprite.copy()
            sprite.fill((round(255 * alpha),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        at = (round(x - sprite.get_width() / 2), round(y - sprite.get_height() / 2))
        self.surface.blit(sprite, at, special_flags=pygame.BLEND_PREMULTIPLIED)

    def repeat(self, shape: Shape, centres: Iterable[Point], radius: float) -> None:
        """The same shape in many places, which is much quicker than one at a time."""
        if side := round(2 * radius * shape.reach * self.scale):
            sprite, scale, half = self._sprites.shape(shape, side), self.scale, side / 2
            corners = ((round(at[0] * scale - half), round(at[1] * scale - half)) for at in centres)
            self.surface.fblits([(sprite, at) for at in corners], pygame.BLEND_PREMULTIPLIED)

    def tile(
        self, face: Face, centre: Point, radius: float, alpha: float = 1, angle: float = 0
    ) -> None:
        self.shape(Tile(face, self.palette), centre, radius, alpha, angle)

    def solid(self, colour: Colour, centre: Point, radius: float) -> None:
        """A player's own tile, which stands for them wherever they are named."""
        self.tile(SOLIDS[colour], centre, radius)

    def fill(self, rect: FRect, ink: Ink) -> None:
        self._fill(self._pixels(rect), ink)

    def panel(
        self,
        rect: FRect,
        fill: Ink | None = theme.PANEL,
        border: Ink | None = theme.EDGE,
        radius: float = 16,
        width: float = 1.2,
    ) -> None:
        """A box with round corners. Without a fill it is only an outline."""
        box, edge = self._pixels(rect), border or fill
        bend = min(round(radius * self.scale), box.width // 2, box.height // 2)
        if edge is None or bend < 1:
            return
        line = min(max(round(width * self.scale), 1), bend)
        disc = self._sprites.round_box(bend, fill, edge, line)
        for x, disc_x in ((box.left, 0), (box.right - bend, bend)):
            for y, disc_y in ((box.top, 0), (box.bottom - bend, bend)):
                quarter = (disc_x, disc_y, bend, bend)
                self.surface.blit(disc, (x, y), quarter, pygame.BLEND_PREMULTIPLIED)
        tall, wide = box.inflate(-2 * bend, 0), box.inflate(0, -2 * bend)
        if fill:
            self._fill(tall, fill)
            self._fill(Rect(wide.left, wide.top, bend, wide.height), fill)
            self._fill(Rect(tall.right, wide.top, bend, wide.height), fill)
        for y in (box.top, box.bottom - line):
            self._fill(Rect(tall.left, y, tall.width, line), edge)
        for x in (box.left, box.right - line):
            self._fill(Rect(x, wide.top, line, wide.height), edge)

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        ink: Ink = theme.TEXT,
        align: Align = "left",
        width: float | None = None,
        zoom: float = 1,
    ) -> FRect:
        """One line, with its middle at the height of `at`. Returns where it stands."""
        picture = self.lettering.picture(text, style, ink, width and round(width))
        size = Vector2(picture.get_size()) / self.scale
        box = FRect((at[0] - size.x * _SHIFT[align], at[1] - size.y / 2), size)
        if zoom != 1:
            picture = smoothscale_by(picture, zoom)
        corner = Vector2(box.center) * self.scale - Vector2(picture.get_size()) / 2
        self.surface.blit(picture, (round(corner.x), round(corner.y)))
        self.written.append(Written(text, box))
        return box

    def paragraph(
        self,
        text: str,
        box: FRect,
        style: Style = theme.BODY,
        ink: Ink = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of a box, cut short at its foot. Returns where it ends."""
        lines = self.lettering.wrap(text, style, box.width)
        room = max(int(box.height / style.leading + 0.01), 1)
        if len(lines) > room:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
        x = box.left + box.width * _SHIFT[align]
        for row, line in enumerate(lines):
            at = (x, box.top + (row + 0.5) * style.leading)
            self.text(line, at, style, ink, align, box.width + 1)
        return box.top + len(lines) * style.leading

    def _pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return Rect(left, top, right - left, bottom - top)

    def _fill(self, rect: Rect, ink: Ink) -> None:
        # Surface.fill moves a rectangle that starts off the surface, instead of cutting it.
        rect = rect.clip(self.surface.get_rect())
        # SDL's plain fill writes past the processor's cache, and is five times slower than these.
        self.surface.fill(theme.BLACK, rect, pygame.BLEND_RGB_MULT)
        self.surface.fill(ink, rect, pygame.BLEND_RGB_ADD)
