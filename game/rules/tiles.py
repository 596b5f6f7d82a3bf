"""Colours, tiles, and the hands and the bag that hold them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..text import Message
from .grid import SIDES, Cell

TILE_COUNT = 48
"""The number of multicoloured tiles in the box. The three solids are not counted."""


class Colour(str, Enum):
    RED = "R"
    WHITE = "W"
    BLUE = "B"

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def label(self) -> str:
        """The colour as the name of a player: "Red"."""
        return _LABELS[self]


_LABELS = {Colour.RED: Message("Red"), Colour.WHITE: Message("White"), Colour.BLUE: Message("Blue")}
COLOUR_WORDS = {
    Colour.RED: Message("red"),
    Colour.WHITE: Message("white"),
    Colour.BLUE: Message("blue"),
}
"""The word for each colour inside a sentence, such as "red"."""


class Pattern(Enum):
    """The kind of a tile, however it is turned: A, its mirror image B, or a solid."""

    A = "A"
    B = "B"
    SOLID = "solid"

    __hash__ = object.__hash__  # an Enum's own is slow, and every face and move has a pattern


class Face(NamedTuple):
    """A tile turned one way: the colours of its sides, clockwise from north-east."""

    pattern: Pattern
    sides: tuple[Colour, ...]

    def __str__(self) -> str:
        return "".join(colour.value for colour in self.sides)

    def turned(self, steps: int = 1) -> Face:
        """Return the same tile turned clockwise by so many sixths of a circle."""
        return Face(self.pattern, tuple(self.sides[(side - steps) % 6] for side in SIDES))


def _turns(pattern: Pattern, letters: str) -> tuple[Face, ...]:
    first = Face(pattern, tuple(map(Colour, letters)))
    return tuple(first.turned(steps) for steps in SIDES)


TURNS = {Pattern.A: _turns(Pattern.A, "RRWWBB"), Pattern.B: _turns(Pattern.B, "RRBBWW")}
SOLIDS = {colour: Face(Pattern.SOLID, (colour,) * 6) for colour in Colour}
FACES = {str(face): face for face in (*TURNS[Pattern.A], *TURNS[Pattern.B], *SOLIDS.values())}
"""All fifteen faces by their notation: the turns of A, the turns of B, then the solids."""


class Move(NamedTuple):
    cell: Cell
    face: Face

    def __str__(self) -> str:
        return f"{self.cell}:{self.face}"


@dataclass(frozen=True)
class Hand:
    """The tiles that one player has left."""

    colour: Colour
    a: int
    b: int
    solid: int = 1

    @property
    def size(self) -> int:
        return self.a + self.b + self.solid

    def count(self, pattern: Pattern) -> int:
        return self.a if pattern is Pattern.A else self.b if pattern is Pattern.B else self.solid

    def faces_of(self, pattern: Pattern) -> tuple[Face, ...]:
        """Return every face of this player's tile of a pattern, whether they hold one or not."""
        return (SOLIDS[self.colour],) if pattern is Pattern.SOLID else TURNS[pattern]

    def faces(self) -> tuple[Face, ...]:
        """Return every face that the tiles in the hand can show, the solid last."""
        return tuple(face for p in Pattern if self.count(p) for face in self.faces_of(p))

    def plus(self, pattern: Pattern, count: int = 1) -> Hand:
        counts = (self.count(held) + (count if held is pattern else 0) for held in Pattern)
        return Hand(self.colour, *counts)


class Bag(NamedTuple):
    """The numbers of A and B tiles that are still to be drawn, without their order."""

    a: int = 0
    b: int = 0

    @property
    def size(self) -> int:
        return self.a + self.b

    def without(self, pattern: Pattern) -> Bag:
        return Bag(self.a - (pattern is Pattern.A), self.b - (pattern is Pattern.B))
