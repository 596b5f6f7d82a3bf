"""Lookup arrays of `game.bot.cells` for compiled code. Building them takes ten seconds."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bot import cells
from game.bot.network import HAND_ROWS, hand_name, hand_rows
from game.rules import SIDES, TILE_COUNT

Array = NDArray[Any]


def _possible_keys() -> list[int]:
    """Return the key of every set of neighbours that an empty cell can have, starting with none."""

    def match(first: int, second: int) -> bool:
        before, after = cells.EDGES[first], cells.EDGES[second]
        return not before or not after or before[2] == after[0]

    rings = [[digit] for digit in range(16)]
    for _ in SIDES[1:]:
        rings = [[*ring, digit] for ring in rings for digit in range(16) if match(ring[-1], digit)]
    closed = (ring for ring in rings if match(ring[-1], ring[0]))
    keys = (sum(digit << 4 * side for side, digit in enumerate(ring)) for ring in closed)
    return [key for key in keys if len(cells.solids(key)) == len(set(cells.solids(key)))]


_KEYS, _SEATS, _COUNTS = _possible_keys(), (0, 1), range(TILE_COUNT // 2 + 1)

NUMBER = np.zeros(16**6, np.int32)
"""For each cell key, its index in the arrays below. Their second index is the seat."""
NUMBER[_KEYS] = range(len(_KEYS))

PLAYABLE = np.array([[sum(1 << f for f in cells.playable(k, s)) for s in _SEATS] for k in _KEYS])
"""For each cell and seat, the faces that may be laid there, as one bit for each face."""
LINKS = np.array([sum(1 << side for side in cells.links(key)) for key in _KEYS], np.uint8)
"""For each cell, the sides on which it forms a pair with the next, as one bit for each side."""
HEXAGONS = np.array([[*map(cells.hexagons(key).count, _SEATS)] for key in _KEYS], np.int8)
SOLIDS = np.array([[*map(cells.solids(key).count, _SEATS)] for key in _KEYS], np.int8)
SEEN_FROM = np.array(
    [
        [int(view, 16) for view in cells.seen_from(key, side, seat)]
        for key, seat, side in product(_KEYS, _SEATS, SIDES)
    ]
).reshape(len(_KEYS), 2, 6, 2)

_SHAPES, _ROWS = np.unique(
    [[cells.shape(key, seat, 2) for seat in _SEATS] for key in _KEYS], return_inverse=True
)
CELL_ROW = _ROWS.reshape(-1, 2).astype(np.int32)
"""For each cell and seat, its row of weights. Row 0 stands for no cell, and stays zero."""
HAND_ROW = len(_SHAPES) + np.array(
    [[[hand_rows(a, b, solid, 2) for solid in (0, 1)] for b in _COUNTS] for a in _COUNTS]
)
"""The mover's two rows of weights, by the counts of A, B and the solid in hand.

The rival's rows are `HAND_ROWS` further on.
"""
ROW_NAMES: list[str] = [*_SHAPES.tolist(), *map(hand_name, range(2 * HAND_ROWS))]
"""The name of each cell's and hand's row of weights. The rows of the pairs come after these."""

STAMPS = np.array(cells.STAMPS, np.int32)
PATTERN_OF = np.array(cells.PATTERN_OF)
