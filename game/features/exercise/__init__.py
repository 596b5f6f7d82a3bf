"""What lessons and puzzles share: Red has a task, Blue defends, and a wrong move is taken back."""

from .exercise import Exercise
from .mode import ExerciseMode
from .outcome import LEARNER, RIVAL, Outcome
from .replies import task_of

__all__ = ["LEARNER", "RIVAL", "Exercise", "ExerciseMode", "Outcome", "task_of"]
