"""Text as pictures: measured, cut short or wrapped to fit."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MULT, SRCALPHA, Surface, Vector2
from pygame.font import Font

from .fonts import own_font, runs, suit
from .pictures import Album, Picture
from .theme import NIGHT, Ink, Style

_LONGEST_LINE = 240  # more letters than any line can show, and few enough to measure quickly
_LEAST_SIZE = 14
_FONTS = 24  # kept open, at a third of a megabyte for each size
_SLOW_HEIGHT = 80  # pixels, from which an outline is left to another thread


class Lettering:
    """Measures and renders text at one scale.

    Widths are in layout units, and pictures in pixels.
    """

    def __init__(self, scale: float, album: Album) -> None:
        self._scale = scale
        self._album = album
        self._opened = lru_cache(_FONTS)(Font)
        self._pixels_wide = lru_cache(500)(self._measure)
        self.wrap = lru_cache(200)(self._wrap)

    def width(self, text: str, style: Style) -> float:
        return self._pixels_wide(text[:_LONGEST_LINE], style) / self._scale

    def margin(self, style: Style) -> int:
        """Return the pixels left round a picture's letters, for their outline and its shadow."""
        return round(style.outline * self._scale) * 2

    def picture(self, text: str, style: Style, ink: Ink, width: float | None) -> Picture:
        """Return the picture of one line, cut short with an ellipsis if wider than `width`."""

        def plan() -> Picture:
            line = self.cut(text, style, width) if width else text[:_LONGEST_LINE]
            height = self._font(own_font(style.weight, _drawn(line)), style).get_height()
            margins = 2 * self.margin(style)
            size = (max(self._pixels_wide(line, style), 1) + margins, height + margins)
            letters = Picture(size, partial(self._render, line, style, ink, size), blend=0)
            if not margins:
                return letters
            outlined, is_slow = partial(_outlined, width=margins / 4), size[1] > _SLOW_HEIGHT
            return Picture(size, outlined, [letters], slow=is_slow, blend=0)

        return self._album.get((text, style, ink, width), plan)

    def cut(self, text: str, style: Style, width: float) -> str:
        """Return the text, shortened with an ellipsis if it is wider than `width`."""
        if len(text) <= _LONGEST_LINE and self.width(text, style) <= width:
            return text
        lengths = range(1, min(len(text), _LONGEST_LINE - 1) + 1)
        longest = bisect_right(lengths, width, key=lambda n: self.width(text[:n] + "…", style))
        return text[:longest].rstrip() + "…"

    def fitted(self, text: str, style: Style, width: float) -> Style:
        """Return the style at the largest size at which the text fits, or else its least size."""
        for used in ever_smaller(style):
            if self.width(text, used) <= round(width):
                break
        return used

    def _wrap(self, text: str, style: Style, width: float) -> list[str]:
        """Break text into lines that fit the width."""
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _measure(self, text: str, style: Style) -> int:
        own = own_font(style.weight, text := _drawn(text))
        return sum(self._font(file or own, style, run).size(run)[0] for run, file in runs(text))

    def _render(self, text: str, style: Style, ink: Ink, size: tuple[int, int]) -> Surface:
        letters, margin = Surface(size, SRCALPHA), self.margin(style)
        letters.fill((*ink, 0))  # or scaling would darken the edges
        own, left = own_font(style.weight, text := _drawn(text)), margin
        baseline = margin + self._font(own, style).get_ascent()
        for run, file in runs(text):
            font = self._font(file or own, style, run)
            width, height = font.size(run)
            if width:
                # A pile of accents makes the picture taller, at the top.
                top = baseline - font.get_ascent() - max(height - font.get_linesize(), 0)
                letters.blit(font.render(run, True, ink), (left, top), None, BLEND_RGBA_MAX)
                left += width
        return letters

    def _font(self, file: Path | str, style: Style, run: str = "") -> Font:
        """Return a font at the style's size. A system font, given as a str, is set for the run."""
        font = self._opened(file, max(round(style.size * self._scale), 4))
        if isinstance(file, str):
            suit(font, run)
        return font


def ever_smaller(style: Style) -> Iterator[Style]:
    """Yield the style itself, and then each smaller size down to the least that is readable."""
    yield style
    least = max(int(style.size * 0.6), _LEAST_SIZE)
    for size in range(style.size - 1, least - 1, -max(style.size // 20, 1)):
        yield style._replace(size=size)


def _drawn(text: str) -> str:
    """Replace no-break spaces, which only matter to `wrap` and which the display font lacks."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _outlined(letters: Surface, width: float) -> Surface:
    """Return the letters with a dark outline and a shadow.

    It smears them along the sides of a polygon, which is far quicker than the font's own outline.
    """
    sides = 4 if width < 5 else 8
    side = Vector2(2 * width * math.tan(math.pi / 2 / sides), 0)
    steps = [side.rotate(180 * n / sides) for n in range(sides)]
    steps = [Vector2(round(x), round(y)) for x, y in steps]
    edge = Surface(letters.get_size(), SRCALPHA)
    edge.blit(letters, -sum(steps, Vector2()) // 2, None, BLEND_RGBA_MAX)
    for step in (*steps, Vector2(0, round(width * 0.75))):
        edge.blit(edge.copy(), step, None, BLEND_RGBA_MAX)
    edge.fill((0, 0, 0, 255), None, BLEND_RGBA_MULT)
    edge.fill((*NIGHT, 0), None, BLEND_RGBA_MAX)
    edge.blit(letters)
    return edge
