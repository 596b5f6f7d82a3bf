"""Text as pictures: measured, cut short or wrapped to fit."""

from __future__ import annotations

from functools import lru_cache

from pygame import SRCALPHA, Surface
from pygame.font import Font

from .fonts import own_font, runs, suit
from .sprites import SurfaceCache
from .theme import Ink, Style

_LONGEST_LINE = 240  # more letters than any line can show, and few enough to measure quickly


class Lettering:
    """Widths are in layout units, and pictures in pixels."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._fonts: dict[tuple[Style, str | None], Font] = {}
        self._pictures = SurfaceCache(round(700_000 * scale**2))
        self._pixels_wide = lru_cache(500)(self._measure)
        self._wrapped: dict[tuple[str, Style, float], list[str]] = {}

    def width(self, text: str, style: Style) -> float:
        return self._pixels_wide(text[:_LONGEST_LINE], style) / self._scale

    def picture(self, text: str, style: Style, ink: Ink, width: float | None) -> Surface:
        """One line, which ends in an ellipsis if it would be wider than `width`."""

        def make() -> Surface:
            line = self.cut(text, style, width) if width else text[:_LONGEST_LINE]
            font = self._font(style)
            if not self.width(line, style):
                return Surface((1, font.get_height()), SRCALPHA)
            picture = self._render(line, style, ink)
            # A pile of accents must not grow out of its line.
            extra = picture.get_height() - font.get_linesize() * 5 // 4
            if extra > 0:
                return picture.subsurface(
                    0, extra, picture.get_width(), picture.get_height() - extra
                )
            return picture

        return self._pictures.get((text, style, ink, width), make)

    def cut(self, text: str, style: Style, width: float) -> str:
        if len(text) <= _LONGEST_LINE and self.width(text, style) <= width:
            return text
        low, high = 0, min(len(text), _LONGEST_LINE - 1)
        while low < high:
            middle = (low + high + 1) // 2
            fits = self.width(text[:middle] + "…", style) <= width
            low, high = (middle, high) if fits else (low, middle - 1)
        return text[:low].rstrip() + "…"

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        key = (text, style, width)
        if key not in self._wrapped:
            if len(self._wrapped) > 200:
                self._wrapped.clear()
            lines: list[str] = []
            for word in text.split(" "):
                if lines and self.width(f"{lines[-1]} {word}", style) <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
            self._wrapped[key] = lines
        return self._wrapped[key]

    def _measure(self, text: str, style: Style) -> int:
        return sum(self._font(style, file, run).size(run)[0] for run, file in runs(text))

    def _render(self, text: str, style: Style, ink: Ink) -> Surface:
        own, pieces, left = self._font(style), runs(text), 0
        if pieces == [(text, None)]:
            return own.render(text, True, ink)
        line = Surface((self._pixels_wide(text, style), own.get_height()), SRCALPHA)
        for run, file in pieces:
            font = self._font(style, file, run)
            if width := font.size(run)[0]:
                line.blit(font.render(run, True, ink), (left, own.get_ascent() - font.get_ascent()))
                left += width
        return line

    def _font(self, style: Style, file: str | None = None, run: str = "") -> Font:
        """Our own, or one of the system's, made ready for this text."""
        if (style, file) not in self._fonts:
            size = max(round(style.size * self._scale), 4)
            self._fonts[style, file] = Font(file or own_font(style.weight), size)
        font = self._fonts[style, file]
        if file:
            suit(font, run)
        return font
