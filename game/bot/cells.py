"""Works out which tiles fit an empty cell and what they score, from one number: its key.

Here a colour is its owner's seat, 0 to 2, and a face is an index into FACES. A key has one
hexadecimal digit for each side: 0 where no tile lies, else the edge that the tile there shows.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from ..rules import FACES as RULE_FACES
from ..rules import SIDES, Colour, Pattern, opposite

KEYS_KEPT = 2_000
"""The size of a cache whose function takes more than a cell's key, and so cannot be `memoised`."""

COLOURS = range(3)
FACES = tuple(tuple(map(list(Colour).index, face.sides)) for face in RULE_FACES.values())
A, B, SOLID = PATTERNS = range(3)
PATTERN_OF = tuple(list(Pattern).index(face.pattern) for face in RULE_FACES.values())

Edge = tuple[int, int, int]
"""The colours of the three sides that a tile turns to a cell, the touching one in the middle."""


def _edge(face: Sequence[int], side: int) -> Edge:
    return face[(side + 1) % 6], face[side], face[side - 1]


EDGES = (None, *sorted({_edge(face, 0) for face in FACES}))
STAMPS = tuple(
    tuple(EDGES.index(_edge(face, side)) << 4 * opposite(side) for side in SIDES) for face in FACES
)
"""For each face and side, what laying the face adds to the key of the neighbour on that side."""


def edges(key: int) -> list[Edge | None]:
    return [EDGES[key >> 4 * side & 15] for side in SIDES]


def open_sides(key: int) -> list[int]:
    return [side for side in SIDES if not key >> 4 * side & 15]


@lru_cache(KEYS_KEPT)
def playable(key: int, seat: int) -> bytes:
    """Return the faces that a seat may lay on a cell with this key, if it holds them."""
    is_joined = any(edge and edge[1] == seat for edge in edges(key))
    return bytes(_fitting(key)) if is_joined else b""


def hexagons(key: int) -> list[int]:
    """Return the colour of each hexagon that a tile on a cell with this key completes."""
    ring = edges(key)
    return [
        edge[1]
        for edge, following in zip(ring, ring[1:] + ring[:1], strict=True)
        if edge and following and edge[1] == edge[2] == following[1]
    ]


def solids(key: int) -> list[int]:
    """Return the colours of the solid tiles beside a cell, from the key that encodes its sides."""
    return [edge[1] for edge in edges(key) if edge and edge[0] == edge[2]]


def shape(key: int, seat: int, seats: int) -> str:
    """Return the name under which the network's weights list a cell, as a seat sees it.

    The seat's own colour counts as the first. The name is the same however the cell is turned or
    mirrored.
    """
    plain, mirrored = _recolouring(seat, seats)
    digits = f"{key:06x}"
    rings = digits.translate(plain) * 2, digits[::-1].translate(mirrored) * 2
    return min(ring[start : start + 6] for ring in rings for start in SIDES)


def links(key: int) -> bytes:
    """Return the sides on which the next cell is empty too, and meets this one at a tile's corner.

    A cell that no tile fits has none.
    """
    ring, fits = edges(key), bool(_fitting(key))
    return bytes(s for s in SIDES if fits and not ring[s] and (ring[s - 1] or ring[(s + 1) % 6]))


@lru_cache(KEYS_KEPT)
def seen_from(key: int, side: int, seat: int) -> tuple[str, str]:
    """Return the digits of a cell's key, read from one side both clockwise and the other way.

    A key has a digit for each of the cell's six sides, which says what lies beside it. This is for
    games of two, and the colours are renumbered so that the seat's own is the first.
    """
    plain, mirrored = _recolouring(seat, 2)
    digits = f"{key:06x}" * 2
    backwards = digits[5 - side : 11 - side]
    return digits[::-1][side : side + 6].translate(plain), backwards.translate(mirrored)


def pair_shape(key: int, side: int, other: int, seat: int) -> str:
    """Return the name under which the network's weights list two neighbouring cells.

    `other` is the key of the cell on this `side`. The name is the same however the pair is turned
    or mirrored.
    """
    views = zip(seen_from(key, side, seat), seen_from(other, opposite(side), seat), strict=True)
    return min("".join(sorted(view)) for view in views)


def _fitting(key: int) -> list[int]:
    """Return the faces that match every tile beside the cell."""
    faces = list(range(len(FACES)))
    for side, edge in enumerate(edges(key)):
        if edge:
            faces = [face for face in faces if FACES[face][side] == edge[1]]
    return faces


@cache
def _recolouring(seat: int, seats: int) -> list[dict[int, str]]:
    seen = [(colour - seat) % seats if colour < seats else colour for colour in COLOURS]
    return [
        {
            ord(f"{digit:x}"): f"{EDGES.index(tuple(seen[c] for c in edge[::direction])):x}"
            for digit, edge in enumerate(EDGES)
            if edge
        }
        for direction in (1, -1)
    ]
