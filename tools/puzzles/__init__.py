"""Mines the puzzles, and proves them again. docs/developers/methods.md has the method."""
