"""The colours, and the styles of text."""

from functools import cache
from typing import NamedTuple

from ...rules import Colour

Ink = tuple[int, int, int]

NIGHT: Ink = (26, 18, 48)
PANEL: Ink = (41, 29, 82)
RAISED: Ink = (76, 54, 150)
LIT: Ink = (104, 78, 196)
EDGE: Ink = (112, 90, 196)
FAINT: Ink = (150, 136, 196)
MUTED: Ink = (208, 196, 242)
TEXT: Ink = (252, 250, 255)
CREAM: Ink = (250, 244, 226)
GOLD: Ink = (255, 208, 62)
PALE_GOLD: Ink = (255, 234, 160)
ORANGE: Ink = (255, 158, 60)
ALARM: Ink = (255, 146, 128)
MINT: Ink = (104, 232, 176)
ICE: Ink = (140, 224, 255)
WHITE: Ink = (255, 255, 255)
BLACK: Ink = (0, 0, 0)


def mix(first: Ink, second: Ink, share: float) -> Ink:
    return (
        round(first[0] + (second[0] - first[0]) * share),
        round(first[1] + (second[1] - first[1]) * share),
        round(first[2] + (second[2] - first[2]) * share),
    )


class Palette(NamedTuple):
    """How the three colours of the game look."""

    red: Ink
    white: Ink
    blue: Ink
    textured: bool
    tiles: str = ""
    """The id of a set of tiles, or empty for the plain ones."""

    def ink(self, colour: Colour) -> Ink:
        return (
            self.red if colour is Colour.RED else self.blue if colour is Colour.BLUE else self.white
        )

    def tint(self, colour: Colour) -> Ink:
        """Return a paler form of a player's colour, for thin lines and text on a dark ground."""
        return _TINTS[colour]


_TINTS = {Colour.RED: (255, 138, 138), Colour.WHITE: CREAM, Colour.BLUE: (120, 186, 255)}
PLAIN = Palette((238, 54, 74), (247, 242, 227), (44, 114, 242), textured=False)
# The plain red and blue are equally light, so these differ in lightness as well as texture.
COLOUR_BLIND = Palette((255, 122, 88), (248, 246, 238), (24, 70, 196), textured=True)


@cache
def palette(colour_blind: bool, tiles: str) -> Palette:
    return (COLOUR_BLIND if colour_blind else PLAIN)._replace(tiles=tiles)


class Style(NamedTuple):
    """The look of a piece of text."""

    weight: str
    """The name of a weight of Source Sans, or DISPLAY for the display font."""
    size: int
    outline: float = 0
    """The width of a dark edge round the letters, which makes them readable on any ground."""
    capitals: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.3


DISPLAY = "Display"

LOGO = Style(DISPLAY, 136, 9)
SHOUT = Style(DISPLAY, 64, 7.5, capitals=True)
NUMBER = Style(DISPLAY, 68, 5)
TITLE = Style(DISPLAY, 44, 4.5, capitals=True)
TYPED = Style(DISPLAY, 38)
BANNER = Style(DISPLAY, 27, 3)
CAPTION = Style(DISPLAY, 19, 2.4)
HEADING = Style(DISPLAY, 25)
LABEL = Style(DISPLAY, 21)
TAG = Style(DISPLAY, 17)
BODY = Style("Regular", 22)
SMALL = Style("Regular", 18)
REMARK = Style("Semibold", 19, 2)
