"""The chapters of lessons, and which lessons each player has passed."""

from __future__ import annotations

from enum import Enum
from operator import or_

from ...progress import Player, PlayerPart

PASSED = PlayerPart[frozenset[str]]("lessons", frozenset[str], frozenset(), or_)
"""The keys of the lessons that a player has passed."""
GUIDE = "guide"
"""The key under which the guided game is ticked off."""


class Chapter(Enum):
    """A group of lessons. Its value is the name of their folder."""

    RULES = "rules"
    STRATEGY = "strategy"


def with_lesson(key: str, player: Player) -> Player:
    """Return the player with one lesson ticked off as passed."""
    return player.with_part(PASSED, player.part(PASSED) | {key})
