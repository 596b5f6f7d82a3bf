"""Lessons: records with a goal, in which the learner moves and the rules judge it."""

from .lesson import Lesson
from .mode import LessonMode
from .reader import load_lessons

__all__ = ["Lesson", "LessonMode", "load_lessons"]
