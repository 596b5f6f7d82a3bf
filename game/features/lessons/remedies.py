"""Chooses the lessons that would help with a player's mistakes."""

from __future__ import annotations

from collections import Counter

from ...progress.mistakes import Mistakes
from .lesson import Lesson
from .reader import load_lessons

_LATEST = 60  # mistakes, so that one which has been outgrown fades


def remedies(mistakes: Mistakes) -> list[tuple[Lesson, int]]:
    """Return each lesson that helps with recent mistakes, and with how many, the most first."""
    if not mistakes:
        return []
    kinds = Counter(mistake.kind for mistake in mistakes[-_LATEST:])
    counts = [(each, sum(kinds[kind.value] for kind in each.mends)) for each in load_lessons()]
    return sorted((each for each in counts if each[1]), key=lambda each: -each[1])
