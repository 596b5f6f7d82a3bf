"""Which lessons there are, known without reading any, and which of them each player has passed."""

from __future__ import annotations

from enum import Enum
from operator import or_

from ...progress import Player, PlayerPart

PASSED = PlayerPart[frozenset[str]]("lessons", frozenset[str], frozenset(), or_)
GUIDE = "guide"
"""The key under which the guided game is ticked off."""


class Chapter(Enum):
    """Each is a folder of lessons."""

    RULES = "rules"
    STRATEGY = "strategy"


def with_lesson(key: str, player: Player) -> Player:
    return player.with_part(PASSED, player.part(PASSED) | {key})
