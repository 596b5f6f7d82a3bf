"""The arcade: a run up a course of rivals, on three lives, for points and stars."""
