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
    TITLE = auto()
    MORE = auto()
    PAUSE = auto()


class MenuItem(NamedTuple):
    id: str
    label: str
    action: Callable[[], None]


class Unfinished(NamedTuple):
    """Something that Continue can go on with."""

    recency: int
    """From `Listing.next_recency`. Continue offers the one that was played last."""
    words: Callable[[], tuple[str, str]]
    """Gives the button's label, and the line under it."""
    resume: Callable[[], None]


class Goal(NamedTuple):
    """Something within a player's reach, which the title or the score screen invites them to."""

    words: Message
    detail: Message
    """What it takes."""
    start: Callable[[], object]


class Weakness(NamedTuple):
    """A kind of mistake that a player makes often."""

    words: Message
    times: int
    lesson: Message
    study: Callable[[], None]
    """Opens the lesson."""


class ProgressCard(NamedTuple):
    title: Message
    draw: Callable[[Canvas, FRect, Player], None]
