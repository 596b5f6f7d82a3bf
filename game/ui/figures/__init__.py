"""The cast, alive on screen: faces that blink, watch, react and speak."""

from .figure import Figure
from .maker import FigureMaker, music_of, place_of

__all__ = ["Figure", "FigureMaker", "music_of", "place_of"]
