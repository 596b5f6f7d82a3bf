"""Rectangles cut into rows and columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

MARGIN = 20
FINGER = 54
"""The least side of anything that is tapped: 40 pixels in the smallest window."""
REST = None
"""A size that takes an equal share of whatever the others leave."""

Sizes = int | Sequence[float | None]
"""Each part's size, or how many equal parts there are."""


def columns(rect: FRect, widths: Sizes, gap: float = 12) -> list[FRect]:
    spans = _spans(rect.left, rect.width, widths, gap)
    return [FRect(left, rect.top, width, rect.height) for left, width in spans]


def rows(rect: FRect, heights: Sizes, gap: float = 12) -> list[FRect]:
    spans = _spans(rect.top, rect.height, heights, gap)
    return [FRect(rect.left, top, rect.width, height) for top, height in spans]


def grid(rect: FRect, across: int, down: int, gap: float = 12) -> list[FRect]:
    """Equal cells, in reading order."""
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def narrowed(rect: FRect, width: float) -> FRect:
    """The middle of a rectangle, no wider than this."""
    return rect.inflate(min(width - rect.width, 0), 0)


def _spans(start: float, room: float, sizes: Sizes, gap: float) -> Iterator[tuple[float, float]]:
    sizes = [REST] * sizes if isinstance(sizes, int) else sizes
    spare = room - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    for size in sizes:
        length = spare / sizes.count(REST) if size is REST else size
        yield start, length
        start += length + gap


class Page(NamedTuple):
    """A sheet of fixed size in the middle of the window, for scenes that do not stretch."""

    whole: FRect
    title: FRect
    body: FRect
    foot: FRect

    @classmethod
    def within(cls, area: FRect) -> Page:
        whole = FRect(0, 0, 1160, 720).move_to(center=area.center)
        title, body, _, foot = rows(whole, (76, 570, 20, FINGER), gap=0)
        return cls(whole, title, body, foot)
