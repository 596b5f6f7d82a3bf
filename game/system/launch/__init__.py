"""From `main.py` to the game, by way of an install if need be. Standard library only."""

from .start import launch, opens_window, run_with

__all__ = ["launch", "opens_window", "run_with"]
