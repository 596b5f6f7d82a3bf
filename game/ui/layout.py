"""Helpers that cut rectangles into rows and columns, to lay out a screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

MARGIN = 20
FINGER = 54
"""The least width and height of anything that is tapped: 40 pixels in the smallest window."""
REST = None
"""A size for a row or column that takes an equal share of the room that the others leave."""

Sizes = int | Sequence[float | None]
"""The size of each row or column, or the number of equal ones."""


def columns(rect: FRect, widths: Sizes, gap: float = 12) -> list[FRect]:
    """Cut a rectangle into columns of the given widths, or into so many equal ones."""
    spans = _spans(rect.left, rect.width, widths, gap)
    return [FRect(left, rect.top, width, rect.height) for left, width in spans]


def rows(rect: FRect, heights: Sizes, gap: float = 12) -> list[FRect]:
    """Cut a rectangle into rows of the given heights, or into so many equal ones."""
    spans = _spans(rect.top, rect.height, heights, gap)
    return [FRect(rect.left, top, rect.width, height) for top, height in spans]


def grid(rect: FRect, across: int, down: int, gap: float = 12) -> list[FRect]:
    """Cut a rectangle into equal cells, and return them in reading order."""
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def narrowed(rect: FRect, width: float) -> FRect:
    """Return a rectangle with the same centre and height, and at most the given width."""
    return rect.inflate(min(width - rect.width, 0), 0)


def _spans(start: float, room: float, sizes: Sizes, gap: float) -> Iterator[tuple[float, float]]:
    sizes = [REST] * sizes if isinstance(sizes, int) else sizes
    spare = room - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    for size in sizes:
        length = spare / sizes.count(REST) if size is REST else size
        yield start, length
        start += length + gap


class Page(NamedTuple):
    """The title, body and foot of a screen of fixed size, centred in the window."""

    whole: FRect
    title: FRect
    body: FRect
    foot: FRect

    @classmethod
    def within(cls, area: FRect) -> Page:
        whole = FRect(0, 0, 1160, 720).move_to(center=area.center)
        title, body, _, foot = rows(whole, (76, 570, 20, FINGER), gap=0)
        return cls(whole, title, body, foot)
