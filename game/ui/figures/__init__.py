"""The cast, alive on screen: faces that blink, watch, react and speak."""

from .figure import Figure
from .maker import FigureMaker, from_the_left, music_of, place_of

__all__ = ["Figure", "FigureMaker", "from_the_left", "music_of", "place_of"]
