"""The base of lessons and puzzles: Red has a task, Blue defends, and a wrong move is undone."""

from .exercise import Exercise
from .game import ExerciseGame
from .outcome import LEARNER, RIVAL, Outcome, scores_for
from .recolouring import for_the_learner
from .replies import task_of

__all__ = [
    "LEARNER",
    "RIVAL",
    "Exercise",
    "ExerciseGame",
    "Outcome",
    "for_the_learner",
    "scores_for",
    "task_of",
]
