"""The colours and the type."""

from typing import NamedTuple

from ...rules import Colour

Ink = tuple[int, int, int]

NIGHT: Ink = (10, 15, 25)
FELT: Ink = (33, 51, 74)
PANEL: Ink = (26, 36, 52)
RAISED: Ink = (39, 53, 74)
LIT: Ink = (54, 72, 99)
EDGE: Ink = (58, 75, 100)
FAINT: Ink = (94, 110, 133)
MUTED: Ink = (158, 173, 194)
TEXT: Ink = (240, 243, 248)
GOLD: Ink = (255, 205, 92)
PALE_GOLD: Ink = (255, 226, 150)
ALARM: Ink = (255, 140, 110)
MINT: Ink = (112, 226, 178)
WHITE: Ink = (255, 255, 255)
BLACK: Ink = (0, 0, 0)


def mix(first: Ink, second: Ink, share: float) -> Ink:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


class Palette(NamedTuple):
    """How the three colours of the game look."""

    red: Ink
    white: Ink
    blue: Ink
    textured: bool

    def ink(self, colour: Colour) -> Ink:
        return (
            self.red if colour is Colour.RED else self.blue if colour is Colour.BLUE else self.white
        )


PLAIN = Palette((224, 58, 66), (244, 240, 228), (44, 114, 226), textured=False)
# The plain red and blue are equally light, so these differ in lightness as well as texture.
COLOUR_BLIND = Palette((255, 122, 88), (248, 246, 238), (22, 62, 176), textured=True)


def palette(colour_blind: bool) -> Palette:
    return COLOUR_BLIND if colour_blind else PLAIN


class Style(NamedTuple):
    weight: str
    size: int

    @property
    def leading(self) -> float:
        return self.size * 1.3


LOGO = Style("Black", 104)
NUMBER = Style("Black", 50)
TITLE = Style("Bold", 40)
HEADING = Style("Bold", 27)
LABEL = Style("Semibold", 23)
BODY = Style("Regular", 22)
SMALL = Style("Regular", 18)
TAG = Style("Bold", 18)
