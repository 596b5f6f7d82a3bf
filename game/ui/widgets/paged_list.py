"""A list that is shown a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import TURN
from ..input.intents import Intent, Swipe, step_of
from ..input.labels import Prompt
from ..layout import REST, columns
from ..paint import theme
from ..paint.canvas import Canvas
from .basic import Button

Item = TypeVar("Item")
_LEAP = 20  # pages


class PagedList(Generic[Item]):
    """A list that is shown a page at a time, and fetches only the items of that page."""

    def __init__(
        self, size: int, count: Callable[[], int], fetch: Callable[[int, int], Sequence[Item]]
    ) -> None:
        """Make an empty list, which `reload` fills.

        `count` returns the number of items. `fetch` takes the index of a page's first item and the
        size of a page, and returns that page's items.
        """
        self.size = size
        self.page = 0
        self.count = 0
        self.items: Sequence[Item] = ()
        """The items on the current page."""
        self._count = count
        self._fetch = fetch

    @classmethod
    def of(cls, items: Sequence[Item], size: int) -> PagedList[Item]:
        paged = cls(size, items.__len__, lambda start, size: items[start : start + size])
        paged.reload()
        return paged

    @property
    def pages(self) -> int:
        return max(-(-self.count // self.size), 1)

    def reload(self) -> None:
        self.count = self._count()
        self.go_to(min(self.page, self.pages - 1))

    def turn(self, step: int) -> None:
        self.go_to((self.page + step) % self.pages)

    def go_to(self, page: int) -> None:
        self.page = page
        self.items = self._fetch(page * self.size, self.size)

    def handle(self, intent: Intent, feedback: Feedback) -> bool:
        """Turn the page for a swipe, the wheel, Next or Previous. Return whether it did."""
        if step := intent.step if isinstance(intent, Swipe) else step_of(intent):
            feedback.play(Sound.TURN)
            self.turn(step)
        return bool(step)

    def prompts(self) -> list[Prompt]:
        return [Prompt(TURN, tr("Turn the page"))] if self.pages > 1 else []

    def buttons(self, line: FRect) -> list[Button]:
        """Return the buttons that turn the page, placed at the right-hand end of `line`."""
        far_back, back, _, on, far_on = _places(line)
        steps = (
            ("pages_back", far_back, "«", -_LEAP),
            ("page_back", back, "‹", -1),
            ("page_on", on, "›", 1),
            ("pages_on", far_on, "»", _LEAP),
        )
        return [
            Button(name, place, sign, partial(self.turn, step), repeats=True)
            for name, place, sign, step in steps
            if self.pages > abs(step)
        ]

    def draw(self, canvas: Canvas, line: FRect) -> None:
        """Draw the page's number between the buttons, if there are several pages."""
        if self.pages > 1:
            words = tr("{number} of {total}", number=self.page + 1, total=self.pages)
            canvas.text(words, _places(line)[2].center, theme.LABEL, theme.MUTED, "centre")


def _places(line: FRect) -> list[FRect]:
    return columns(line, (REST, 56, 56, 144, 56, 56), gap=8)[1:]
