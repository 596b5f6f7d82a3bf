"""Mines the puzzles, proves them again, and measures them. docs/puzzles.md has the method."""
