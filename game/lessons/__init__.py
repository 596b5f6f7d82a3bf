"""Lessons: records with a goal, in which the learner makes one move and the rules judge it."""

from .lesson import Lesson, Outcome
from .reader import load_lessons

__all__ = ["Lesson", "Outcome", "load_lessons"]
