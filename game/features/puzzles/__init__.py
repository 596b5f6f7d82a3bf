"""Proved puzzles, and the three ways to play them: Practice, the Daily and Rush."""
