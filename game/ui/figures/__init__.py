"""The cast, alive on screen: faces that blink, watch, react and speak."""

from .figure import Figure
from .troupe import Troupe, music_of, place_of

__all__ = ["Figure", "Troupe", "music_of", "place_of"]
