"""The window as scenes see it: at least 1280 by 800 units, whatever its size in pixels."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from ...rules import SOLIDS, Colour, Face
from ...system import memory
from . import pieces, portraits, theme
from .backdrop import backdrop, bands
from .boxes import flat, round_box, shade
from .frame import Frame, Paint, unready
from .lettering import Lettering, ever_smaller
from .pictures import Album, Picture, drop_jobs
from .shapes import Shape, plate
from .sprites import Sprites
from .theme import Ink, Palette, Style

LEAST_SIZE = (1280, 800)
_ALBUMS = (1_200_000, 1_000_000, 350_000)  # square units of masters, sprites and words
Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Written(NamedTuple):
    """A line of text that was drawn, and its place."""

    text: str
    box: FRect


class Canvas:
    """What scenes draw on, in layout units.

    Drawing only lists what is to be seen. `show` then paints what differs from the last frame.
    """

    def __init__(self, surface: Surface, palette: Palette) -> None:
        width, height = self._size = surface.get_size()
        self.surface = surface
        self.palette = palette
        self.scale = min(width / LEAST_SIZE[0], height / LEAST_SIZE[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.frame = Frame(surface)
        self.written: list[Written] = []
        """Every line of text in this frame, for whatever needs to read the screen."""
        self._albums = [Album(round(room * self.scale**2)) for room in _ALBUMS]
        self._kept, passing, words = self._albums
        self._places = Album(0)  # only the backdrop in use, as each is as large as the window
        self._bands = bands(surface)
        self._sprites = Sprites(self._kept, passing)
        self.lettering = Lettering(self.scale, words)
        self._awaited: list[Picture] = []
        """The pictures of a new window's backdrop, until they are ready."""
        self._was_rough = False
        drop_jobs()
        memory.return_blocks_over(width * height // 10)  # more than a tile takes

    @property
    def unfinished(self) -> bool:
        """Whether another frame is needed, as some pictures were rough or not ready."""
        return self._was_rough or self.frame.unfinished

    def show(self, dt: float, is_patient: bool) -> list[Rect]:
        """End the frame, and return the places that were painted, in pixels."""
        painted = self.frame.paint(dt, is_patient)
        self._was_rough = self._sprites.are_rough or bool(self._awaited)
        if not unready(self._awaited, is_patient):
            self._awaited = []
        self._sprites.next_frame(is_patient)
        for album in (*self._albums, self._places):
            album.tidy()
        return painted

    def backdrop(self, place: Path) -> None:
        """Draw the picture behind a scene.

        A new window shows a plain colour at first, so that nobody waits for the picture.
        """
        pictures = [
            self._places.get((place, band), partial(backdrop, place, band, self.surface))
            for band in self._bands
        ]
        if self.frame.is_blank or self._awaited:
            self._awaited = pictures
            self.fill(self.area, theme.PANEL)
        else:
            self.frame.strokes += zip(pictures, self._bands, strict=True)

    def shape(
        self, shape: Shape, centre: Point, radius: float, alpha: float = 1, angle: float = 0
    ) -> None:
        """Draw a shape, turned clockwise by `angle` degrees."""
        side = round(2 * radius * shape.reach * self.scale)
        x, y = centre[0] * self.scale, centre[1] * self.scale
        seen = -side < x < self._size[0] + side and -side < y < self._size[1] + side
        if side < 1 or alpha <= 0.02 or not seen:
            return
        sprite = self._sprites.shape(shape, side)
        if round(angle):
            sprite = self._sprites.turned(sprite, angle)
        self._put(self._sprites.faded(sprite, alpha) if alpha < 1 else sprite, x, y)

    def repeat(self, shape: Shape, centres: Iterable[Point], radius: float) -> None:
        """Draw one shape in many places."""
        self.scatter(((shape, centre) for centre in centres), radius)

    def scatter(self, places: Iterable[tuple[Shape, Point]], radius: float) -> None:
        """Draw shapes of one radius, each at a centre. This is quicker than one at a time."""
        scale, sprites = self.scale, {}
        for shape, at in places:
            if shape not in sprites:
                side = max(round(2 * radius * shape.reach * scale), 1)
                sprites[shape] = self._sprites.shape(shape, side)
            self._put(sprites[shape], at[0] * scale, at[1] * scale)

    def tile(
        self, face: Face, centre: Point, radius: float, alpha: float = 1, angle: float = 0
    ) -> None:
        self.shape(pieces.tile(face, self.palette), centre, radius, alpha, angle)

    def solid(self, colour: Colour, centre: Point, radius: float) -> None:
        """Draw a player's solid tile, which stands for them wherever they are named."""
        self.tile(SOLIDS[colour], centre, radius)

    def portrait(
        self, look: portraits.Look, centre: Point, radius: float, glance: Point = (0, 0)
    ) -> None:
        """Draw a character's face.

        The radius is that of the badge behind it. The glance is where the eyes look, as a vector of
        length one at most.
        """
        side = round(2 * radius * portraits.REACH * self.scale)
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        across, down = map(round, Vector2(glance) * portraits.GLANCE * radius * self.scale)
        for layer, (left, top), follows in portraits.layers(self._kept, look, side):
            corner = x - side // 2 + left + across * follows, y - side // 2 + top + down * follows
            self.frame.strokes.append((layer, (*corner, *layer.size)))

    def fill(self, rect: FRect, ink: Ink) -> None:
        self._cover(flat(ink), rect)

    def shade(self, ink: Ink) -> None:
        """Darken all that is drawn so far."""
        self._cover(shade(ink), self.area)

    def panel(
        self,
        rect: FRect,
        fill: Ink | None = theme.PANEL,
        border: Ink | None = theme.EDGE,
        radius: float = 16,
        width: float = 2.4,
    ) -> None:
        """Draw a box with round corners. Without a fill it is only an outline."""
        (*_, across, down), edge = self._pixels(rect), border or fill
        bend = min(round(radius * self.scale), across // 2, down // 2)
        if edge is not None and bend >= 1:
            line = min(max(round(width * self.scale), 1), bend)
            self._cover(round_box(bend, fill, edge, line), rect)

    def card(self, rect: FRect, border: Ink = theme.EDGE, fill: Ink = theme.PANEL) -> None:
        """Draw a panel with a dark outline and a shadow below."""
        self.panel(rect.inflate(7, 11).move(0, 2), None, theme.NIGHT, radius=21, width=12)
        self.panel(rect, fill, border, radius=18, width=3)

    def plate(self, rect: FRect, fill: Ink, rim: Ink | None = None) -> None:
        """Draw a long hexagon, the shape of every button and name."""
        self.stretched(plate(fill, rim), rect)

    def stretched(self, shape: Shape, rect: FRect) -> None:
        """Draw a shape with its middle widened so that it fills the box."""
        left, top, width, _ = self._pixels(rect)
        if (height := round(rect.height * self.scale)) > 1 and width > 1:
            picture = self._sprites.stretched(shape, width, height)
            self.frame.strokes.append((picture, (left, top, width, height)))

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        ink: Ink = theme.TEXT,
        align: Align = "left",
        width: float | None = None,
        zoom: float = 1,
        angle: float = 0,
    ) -> FRect:
        """Draw one line of text, centred on the height of `at`, and return its box.

        It shrinks to fit the width before it is cut short.
        """
        lettering, letters = self.lettering, text.upper() if style.capitals else text
        if width:
            style = lettering.fitted(letters, style, width)
        picture = lettering.picture(letters, style, ink, width and round(width))
        margins = 2 * lettering.margin(style)
        size = Vector2(picture.size[0] - margins, picture.size[1] - margins) / self.scale
        box = FRect((at[0] - size.x * _SHIFT[align], at[1] - size.y / 2), size)
        if angle:
            picture = self._sprites.turned(picture, angle, to_stay=True)
        if zoom != 1:
            picture = self._sprites.zoomed(picture, zoom)
        self._put(picture, box.centerx * self.scale, box.centery * self.scale)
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
        """Draw wrapped text from the top of a box, and return the y at which it ends.

        It shrinks to fit the box before it is cut short.
        """
        for used in ever_smaller(style):
            lines = self.lettering.wrap(text, used, box.width)
            room = max(int(box.height / used.leading + 0.01), 1)
            if len(lines) <= room:
                break
        else:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
        x = box.left + box.width * _SHIFT[align]
        for row, line in enumerate(lines):
            at = (x, box.top + (row + 0.5) * used.leading)
            self.text(line, at, used, ink, align, box.width + 1)
        return box.top + len(lines) * used.leading

    def _put(self, picture: Picture, x: float, y: float) -> None:
        width, height = picture.size
        box = (round(x - width / 2), round(y - height / 2), width, height)
        self.frame.strokes.append((picture, box))

    def _cover(self, paint: Paint, rect: FRect) -> None:
        self.frame.strokes.append((paint, self._pixels(rect)))

    def _pixels(self, rect: FRect) -> tuple[int, int, int, int]:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return left, top, right - left, bottom - top
