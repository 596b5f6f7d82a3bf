"""The chapters of lessons, and which lessons each player has passed."""

from __future__ import annotations

from enum import Enum
from operator import or_

from ...progress import PlayerPart

PASSED = PlayerPart[frozenset[str]]("lessons", frozenset[str], frozenset(), or_)
"""The keys of the lessons that a player has passed."""
GUIDE = "guide"
"""The key under which the guided game is ticked off."""


class Chapter(Enum):
    """A group of lessons. Its value is the name of their folder."""

    RULES = "rules"
    STRATEGY = "strategy"
