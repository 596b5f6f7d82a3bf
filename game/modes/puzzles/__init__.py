"""Proved puzzles, and the three ways to play them: Practice, the Daily and Rush."""

from .collection import Puzzle, the_puzzles
from .daily import Daily, daily_puzzle
from .mode import PuzzleMode, exercise_of
from .practice import Practice
from .room import PuzzleRoom
from .rush import RUSH, Reward, Rush, RushMode

__all__ = [
    "RUSH",
    "Daily",
    "Practice",
    "Puzzle",
    "PuzzleMode",
    "PuzzleRoom",
    "Reward",
    "Rush",
    "RushMode",
    "daily_puzzle",
    "exercise_of",
    "the_puzzles",
]
