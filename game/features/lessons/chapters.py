"""Which lessons there are, known without reading any, and which of them each player has passed."""

from __future__ import annotations

from enum import Enum
from functools import cache
from operator import or_
from pathlib import Path

from ...progress import Player, PlayerPart
from ...system.resources import ASSETS

LESSONS = ASSETS / "lessons"
PASSED = PlayerPart[frozenset[str]]("lessons", frozenset[str], frozenset(), or_)
GUIDE = "guide"
"""The key under which the guided game is ticked off."""


class Chapter(Enum):
    """Each is a folder of lessons."""

    RULES = "rules"
    STRATEGY = "strategy"


@cache
def files_of(chapter: Chapter, folder: Path = LESSONS) -> dict[str, Path]:
    """In order, by their keys: each name without its number, so that it outlives renumbering."""
    paths = sorted((folder / chapter.value).glob("[0-9]*-*.hexagony"))
    return {path.stem.partition("-")[2]: path for path in paths}


def with_lesson(key: str, player: Player) -> Player:
    return player.with_part(PASSED, player.part(PASSED) | {key})
