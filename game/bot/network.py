"""The neural network that predicts how many hexagons the mover will yet gain on each rival.

It has one hidden layer. Each cell beside the table adds a row of weights that depends on its shape,
and each hand adds two. In the finest network, so does each pair of such cells that meet at a corner
of a tile. The sums are cut off at zero, then added up with alternating signs. A whole row is packed
into the lanes of one integer, so that a single Python operation works on every unit at once.
"""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import count
from operator import lshift
from pathlib import Path

from ..rules import TILE_COUNT
from ..system.resources import ASSETS
from . import cells
from .memo import MOST_KEPT, memoised

HEXAGON = 256
"""The value of one hexagon, in the integer units of the weights and the searches."""
TRAINED_BONUS = 0.5
"""The value of the bonus in hexagons: enough to break a tie, and no more."""
LANE = 15
"""The bits that each unit takes in a packed row. Two lanes fill one digit of a Python integer."""

PAIR_SHIFT = 28
"""Where the first key starts in the one number by which `Network.pairs` knows two cells."""

FINEST_FILE = ASSETS / "weights-2-pairs.jsonl.gz"

_SIZE_ROWS = TILE_COUNT + 2
_PLENTY = 4
HAND_ROWS = _SIZE_ROWS + _PLENTY + 1
"""The number of rows of weights for each seat's hand."""


def hand_rows(a: int, b: int, solid: int, seats: int) -> tuple[int, int]:
    """Return the indexes of the two rows of weights that a hand adds.

    One is for its size and its solid, and the other for the pattern that it has least of.
    """
    return 2 * min(a + b, TILE_COUNT // seats) + solid, _SIZE_ROWS + min(a, b, _PLENTY)


def weights_file(seats: int) -> Path:
    return ASSETS / f"weights-{seats}.jsonl.gz"


def hand_name(row: int) -> str:
    return f"hand {row}"


def read_weights(path: Path) -> Iterator[tuple[str, list[int]]]:
    """Yield each row of weights in a file, with the name of its shape or hand.

    To read them all at once would take 10 MB more. The file is JSON, so reading it runs no code.
    """
    with gzip.open(path, "rt", encoding="ascii") as lines:
        yield from map(json.loads, lines)


def pack(lanes: Sequence[int]) -> int:
    """Return the numbers packed into one integer, LANE bits apiece, the first lowest."""
    return sum(map(lshift, lanes, count(0, LANE)))


class Network:
    """A trained network, with its weights packed for quick sums.

    With `sums` the total of `hands` and of every cell's row, the leads to come, packed, are

        on = sums & signs
        (sums & on - (on >> LANE - 1)) % modulus - offset

    Each lane rests at its top bit, which therefore stays set just where the unit is positive; the
    mask keeps those lanes. The remainder then adds them up as one casts out elevens.
    """

    def __init__(self, seats: int, path: Path, sees_pairs: bool = False) -> None:
        rivals, units = seats - 1, len(next(read_weights(path))[1])
        self._seats = seats
        self._shapes = {shape: pack(row) for shape, row in read_weights(path)}
        self._hands = [self._shapes.pop(hand_name(row)) for row in range(seats * HAND_ROWS)]
        self.signs = pack([1 << LANE - 1] * (units + rivals))
        self.modulus = (1 << LANE * rivals) + 1
        # One more unit for each rival is always on, and keeps the remainder from wrapping round.
        self.offset = pack([1 << LANE - 2] * rivals)
        self._rest = self.signs + (self.offset << LANE * units)
        self.rows = [memoised(partial(self._row, seat)) for seat in range(seats)]
        """For each seat to move, a cached function from a cell's key to its row of weights."""
        self.sees_pairs = sees_pairs
        self.pairs = [
            memoised(partial(self._pair_row, seat), 2 * MOST_KEPT) for seat in range(seats)
        ]
        """For each seat to move, a cached function that returns the row for a pair of cells.

        It takes `key << PAIR_SHIFT | other << 4 | side`, where `side` is one of a cell's `links`
        and `other` is the key of the cell there.
        """

    def hands(self, counts: Sequence[Sequence[int]]) -> int:
        """Return the hands' part of the sums.

        `counts` has each hand's A, B and solid tiles, from the seat to move onwards.
        """
        return self._rest + sum(
            self._hands[place * HAND_ROWS + row]
            for place, (a, b, solid) in enumerate(counts)
            for row in hand_rows(a, b, solid, self._seats)
        )

    def _row(self, seat: int, key: int) -> int:
        return self._shapes.get(cells.shape(key, seat, self._seats), 0)

    def _pair_row(self, seat: int, pair: int) -> int:
        key, rest = divmod(pair, 1 << PAIR_SHIFT)
        other, side = divmod(rest, 1 << 4)
        return self._shapes.get(cells.pair_shape(key, side, other, seat), 0)


@cache
def trained(seats: int) -> Network:
    """Return the network that every level but the top one uses, for a game of so many seats."""
    return Network(seats, weights_file(seats))


@cache
def finest(seats: int) -> Network:
    """Return the network of the top level and the judge. With two players it sees pairs of cells.

    That tells a hexagon which can be blocked from one which can wait.
    """
    return Network(seats, FINEST_FILE, sees_pairs=True) if seats == 2 else trained(seats)
