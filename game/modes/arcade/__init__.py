"""The arcade: a run up a course of rivals, on three lives, for points and stars."""

from .courses import Course, Stage, the_courses
from .mode import Arcade, Bout, course_of, is_cleared
from .points import Award

__all__ = ["Arcade", "Award", "Bout", "Course", "Stage", "course_of", "is_cleared", "the_courses"]
