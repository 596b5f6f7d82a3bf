"""A two-player game and the network in training, compiled by Numba. Values are in hexagons."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np

from game.bot.cells import SOLID
from game.bot.network import HAND_ROWS, TRAINED_BONUS
from game.rules import ORIGIN

from .tables import (
    CELL_ROW,
    HAND_ROW,
    HEXAGONS,
    LINKS,
    NUMBER,
    PATTERN_OF,
    PLAYABLE,
    ROW_NAMES,
    SEEN_FROM,
    SOLIDS,
    STAMPS,
    Array,
)

UNITS = 32
SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)
PAIR_SLOTS = 1 << 18
"""The size of the hash table of pairs. Training meets about a third as many."""
FIRST_PAIR = len(ROW_NAMES)

_WIDTH = 64  # the grid wraps round, but no table grows so wide
_AREA = _WIDTH**2
_STEPS = np.array([cell.q + _WIDTH * cell.r for cell in ORIGIN.neighbours()])
_MOST_MOVES, _MOST_ROWS = 400, 500
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


def _inlined(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, forceinline=True)(function))


class Model(NamedTuple):
    """The weights being trained: the network of `game.bot.network`, in floating point."""

    weights: Array
    pairs: Array
    """A hash table of the pairs' shapes, as numbers. Slot n has the row `FIRST_PAIR` + n."""
    uses: Array
    """How often each row has been learnt from."""


class Table(NamedTuple):
    """A position as arrays, which mirrors `game.bot.board.State`."""

    keys: Array
    """The key of every cell of the grid, which is 0 unless the cell is in the border."""
    border: Array
    hands: Array
    tally: Array
    """Each seat's hexagons, and the tiles round its solid."""


@compiled
def empty_table(hands: Array) -> Table:
    return Table(np.zeros(_AREA, np.int32), np.zeros(1, np.int64), hands, np.zeros((2, 2)))


@compiled
def play(table: Table, seat: int, move: int) -> Table:
    """Return the table after a move, which is its cell times 16 plus its face."""
    keys, hands, tally = table.keys.copy(), table.hands.copy(), table.tally.copy()
    cell, face = move >> 4, move & 15
    key, border = keys[cell], [each for each in table.border if each != cell]
    hands[seat, PATTERN_OF[face]] -= 1
    for each in range(2):
        tally[each, 0] += HEXAGONS[NUMBER[key], each]
        tally[each, 1] += SOLIDS[NUMBER[key], each]
    for side in range(6):
        if not _is_open(key, side):
            tally[seat, 1] += PATTERN_OF[face] == SOLID
        elif not keys[_beside(cell, side)]:
            border.append(_beside(cell, side))
    _stamp(keys, cell, face, 1)
    keys[cell] = 0
    return Table(keys, np.array(border), hands, tally)


@_inlined
def lead(tally: Array, seat: int, number: int = 0) -> float:
    """Return the seat's lead in hexagons, counting any tile laid on a cell of this `NUMBER`."""
    total = 0.0
    for each in range(2):
        has_bonus = tally[each, 1] + SOLIDS[number, each] == 6
        points = tally[each, 0] + HEXAGONS[number, each] + TRAINED_BONUS * has_bonus
        total += points if each == seat else -points
    return total


@compiled
def rows_of(table: Table, seat: int, pairs: Array, enters: bool) -> Array:
    """Return the numbers of the weight rows that a position uses, as the seat sees it.

    The hands' rows come first, and then those of the cells and the pairs. A pair that is not in the
    hash table yet has a row of zeros, and `enters` adds it to the table.
    """
    keys, rows, count = table.keys, np.empty(_MOST_ROWS, np.int64), 4
    for place in range(2):
        a, b, solid = table.hands[seat ^ place]
        rows[2 * place : 2 * place + 2] = HAND_ROW[a, b, solid] + place * HAND_ROWS
    for cell in table.border:
        number = NUMBER[keys[cell]]
        rows[count], count = CELL_ROW[number, seat], count + 1
        for side in range(3):
            shape = _pair_shape(keys, cell, number, side, seat)
            if shape:
                slot = _slot(pairs, shape)
                rows[count], count = FIRST_PAIR + slot, count + 1
                if enters:
                    pairs[slot] = shape
    return rows[:count]


@compiled
def sums_of(weights: Array, rows: Array) -> Array:
    sums = np.zeros(UNITS, np.float32)
    for row in rows:
        _add(sums, weights, row, 1)
    return sums


@_inlined
def output(sums: Array) -> float:
    """Return the network's prediction: the hexagons that the mover will still gain on the rival."""
    total = np.float32(0)
    for unit in range(len(sums)):
        total += max(sums[unit], np.float32(0)) * SIGNS[unit]
    return float(total)


@compiled
def options(model: Model, table: Table, seat: int) -> tuple[Array, Array]:
    """Return the seat's moves, and the final lead that the network expects after each."""
    (weights, pairs, _), keys, hand, rival = model, table.keys, table.hands[seat], 1 - seat
    rows = rows_of(table, rival, pairs, False)
    start = sums_of(weights, rows)
    for row in rows[2:4]:  # the mover's hand, which is about to change
        _add(start, weights, row, -1)
    kept, sums = start.copy(), start.copy()
    moves, values, count = np.empty(_MOST_MOVES, np.int64), np.empty(_MOST_MOVES), 0
    for cell in table.border:
        number = NUMBER[keys[cell]]
        if not PLAYABLE[number, seat]:
            continue
        _copy(start, kept)
        _add(kept, weights, CELL_ROW[number, rival], -1)
        _add_round(kept, weights, pairs, keys, cell, rival, -1)
        for face in range(15):
            pattern = PATTERN_OF[face]
            if PLAYABLE[number, seat] >> face & 1 and hand[pattern]:
                _copy(kept, sums)
                _stamp(keys, cell, face, 1)
                _add_round(sums, weights, pairs, keys, cell, rival, 1)
                _stamp(keys, cell, face, -1)
                a, b, solid = hand[0] - (pattern == 0), hand[1] - (pattern == 1), hand[2]
                for nth in range(2):
                    row = HAND_ROW[a, b, solid - (pattern == SOLID), nth] + HAND_ROWS
                    _add(sums, weights, row, 1)
                moves[count] = cell << 4 | face
                values[count] = lead(table.tally, seat, number) - output(sums)
                count += 1
    return moves[:count], values[:count]


@_inlined
def _add_round(
    sums: Array, weights: Array, pairs: Array, keys: Array, cell: int, seat: int, sign: int
) -> None:
    """Add to the sums the weights of the empty cells round a cell, and of all their pairs."""
    for side in range(6):
        if _is_open(keys[cell], side):
            number = NUMBER[keys[_beside(cell, side)]]
            _add(sums, weights, CELL_ROW[number, seat], sign)
            for link in range(6):
                shape = _pair_shape(keys, _beside(cell, side), number, link, seat)
                if shape and link != (side + 4) % 6:  # which its other end counts
                    _add(sums, weights, FIRST_PAIR + _slot(pairs, shape), sign)


@_inlined
def _pair_shape(keys: Array, cell: int, number: int, side: int, seat: int) -> int:
    """Return `cells.pair_shape` as a number, or 0 if the cell has no pair on this side."""
    if not LINKS[number] >> side & 1:
        return 0
    other = NUMBER[keys[_beside(cell, side)]]
    if not LINKS[other]:
        return 0
    least = 1 << 48
    for mirror in range(2):
        near = SEEN_FROM[number, seat, side, mirror]
        far = SEEN_FROM[other, seat, (side + 3) % 6, mirror]
        least = min(least, near << 24 | far, far << 24 | near)
    return least


@_inlined
def _slot(pairs: Array, shape: int) -> int:
    slot = (shape * 0x5851F42D4C957F2D >> 40) % PAIR_SLOTS
    while pairs[slot] and pairs[slot] != shape:
        slot = (slot + 1) % PAIR_SLOTS
    return slot


@_inlined
def _stamp(keys: Array, cell: int, face: int, sign: int) -> None:
    for side in range(6):
        if _is_open(keys[cell], side):
            keys[_beside(cell, side)] += sign * STAMPS[face, side]


@_inlined
def _add(sums: Array, weights: Array, row: int, sign: int) -> None:
    for unit in range(len(sums)):
        sums[unit] += np.float32(sign) * weights[row, unit]


@_inlined
def _copy(source: Array, target: Array) -> None:
    """Copy one array into another. Under Numba, a slice would be many times slower."""
    for unit in range(len(source)):
        target[unit] = source[unit]


@_inlined
def _is_open(key: int, side: int) -> bool:
    return not key >> 4 * side & 15


@_inlined
def _beside(cell: int, side: int) -> int:
    return int(cell + _STEPS[side]) % _AREA
