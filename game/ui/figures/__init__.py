"""Animated portraits of the characters, which blink, watch the cursor, react and speak."""

from .figure import Figure
from .maker import FigureMaker, from_the_left, music_of, place_of

__all__ = ["Figure", "FigureMaker", "from_the_left", "music_of", "place_of"]
