"""Plays the real window with real events, for the tests, the benchmark and the pictures."""
