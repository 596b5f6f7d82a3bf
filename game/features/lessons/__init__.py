"""Lessons: positions with a goal, in which the learner moves and the rules judge it."""
