"""What a feature adds to the screens that all features share: the menus, goals and Progress."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..progress import Player
from ..text import Message

if TYPE_CHECKING:
    from pygame import FRect

    from .paint.canvas import Canvas


class Menu(Enum):
    """A menu to which features can add buttons."""

    TITLE = auto()
    MORE = auto()
    PAUSE = auto()


class MenuItem(NamedTuple):
    """A button's id, label and action, before it has a place on the screen."""

    id: str
    label: str
    action: Callable[[], None]


class Unfinished(NamedTuple):
    """A game or an arcade run that the title's Continue button can resume."""

    recency: int
    """When it was last played, from `Listing.next_recency`. Continue offers the latest."""
    words: Callable[[], tuple[str, str]]
    """A function that returns the button's label and the line under it."""
    resume: Callable[[], None]


class Goal(NamedTuple):
    """A suggestion of what to play next, shown as a button on the title or the score screen."""

    words: Message
    detail: Message
    """The line under the label, which says how to reach the goal."""
    start: Callable[[], object]


class ProgressCard(NamedTuple):
    """A feature's card on the Progress screen: its title, and a function that draws its body."""

    title: Message
    draw: Callable[[Canvas, FRect, Player], None]
