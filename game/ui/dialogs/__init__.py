"""Scenes that ask the player for one thing, and then go away."""
