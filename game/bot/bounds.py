"""Bounds on how much a player can still gain in a game of two, found by counting alone.

All the counts are packed into one integer, called a census. A move adds a number to it, so the
solver can bound a move without making it.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..rules import SIDES
from . import cells
from .cells import FACES, KEYS_KEPT, PATTERN_OF, SOLID, STAMPS, A, B
from .memo import memoised
from .network import HEXAGON

_BITS = 6
_RING = 6
_HEXAGONS_ROUND_A_SOLID = 3


class SeatCensus(NamedTuple):
    """One player's counts of tiles and cells, from which their gains are bounded.

    The first three are the tiles in their hand.
    """

    a: int = 0
    b: int = 0
    solid: int = 0
    ring: int = 0
    """The number of tiles round the player's solid."""
    spoilt: int = 0
    """The number of cells round the player's solid that no tile can fill."""
    open: int = 0
    """The number of the player's hexagons that one more multicoloured tile would complete."""
    open_to_solid: int = 0
    """The number of the player's hexagons that only their solid would complete."""
    takes_a: int = 0
    takes_b: int = 0
    """The numbers of cells on which an A tile, and a B, scores without helping the rival."""
    havens: int = 0
    """The number of cells on which the player can lay any tile without helping the rival.

    Each touches only one side, of the player's colour, and they lie so far apart that no tile can
    touch two of them.
    """

    def packed(self, seat: int) -> int:
        return sum(count << _BITS * (2 * field + seat) for field, count in enumerate(self))

    @classmethod
    def of(cls, census: int, seat: int) -> SeatCensus:
        places = range(seat * _BITS, 2 * _BITS * len(cls._fields), 2 * _BITS)
        return cls._make([census >> place & (1 << _BITS) - 1 for place in places])


def most_hexagons(diamonds: int, solids: int, open_hexagons: int) -> int:
    """Return the most hexagons that a colour can still make with so many diamonds and solids.

    Each multicoloured tile brings it one diamond. An open hexagon lacks one diamond, and any other
    hexagon at least two.
    """
    diamonds += _HEXAGONS_ROUND_A_SOLID * solids
    near = min(diamonds, open_hexagons)
    return near + (diamonds - near) // 2


def bounds(seat: int, bonus: int, census: int) -> tuple[int, int]:
    """Return the least and the most that the seat to move will gain on its rival with best play.

    A bonus counts, whether it is earned already or not. Each tile, whoever lays it, uses up one
    of a player's havens at most, so they can count on every other one.
    """
    mover, rival = SeatCensus.of(census, seat), SeatCensus.of(census, 1 - seat)
    most = _best_case(mover, rival, rival.havens // 2, bonus)
    least = -_best_case(rival, mover, (mover.havens + 1) // 2, bonus)
    if (mover.a and mover.takes_a) or (mover.b and mover.takes_b):
        harmless = 1 + max(mover.havens - 1, 0) // 2
        least = max(least, HEXAGON - _best_case(rival, mover, harmless, bonus))
    earned = bonus * ((mover.ring == _RING) - (rival.ring == _RING))
    return least + earned, most + earned


def changes_at(seat: int, key: int, *around: int) -> tuple[int, list[tuple[int, int, int]]]:
    """Return a seat's immediate gain on a cell, and how each fitting face changes the census.

    Each change is a face, its pattern and the number to add. `around` is the keys of the six
    neighbours. Havens are left out.
    """
    gain, sides, faces = _changes_on(seat, key)
    lost = sum([census_of_cell(around[side]) for side in sides])
    changes = []
    for face, change in faces:
        stamps = STAMPS[face]
        change += sum([census_of_cell(around[side] + stamps[side]) for side in sides])
        changes.append((face, PATTERN_OF[face], change - lost))
    return gain, changes


@memoised
def census_of_cell(key: int) -> int:
    """Return what an empty cell with this key adds to the census, apart from havens."""
    return sum(_count_of_cell(key, seat).packed(seat) for seat in (0, 1))


@memoised
def only_colour(key: int) -> int | None:
    """Return the colour that faces a cell if only one tile touches it, or else None."""
    first, *others = filter(None, cells.edges(key))
    return None if others else first[1]


def _best_case(player: SeatCensus, rival: SeatCensus, harmless: int, bonus: int) -> int:
    """Return the most that a player can gain, if `harmless` of the rival's tiles do not help."""
    own, theirs = player.a + player.b, rival.a + rival.b
    near = player.open + player.open_to_solid * player.solid
    hexagons = most_hexagons(own + max(theirs - harmless, 0), player.solid, near)
    may_surround = player.solid or (not player.spoilt and 0 < _RING - player.ring <= own + theirs)
    return HEXAGON * hexagons + bonus * bool(may_surround)


@lru_cache(KEYS_KEPT)
def _changes_on(seat: int, key: int) -> tuple[int, list[int], list[tuple[int, int]]]:
    """Return a seat's gain on a cell, the cell's open sides, and each face's change to the census.

    This is the part of `changes_at` that does not depend on the neighbours.
    """
    made, sides = cells.hexagons(key), cells.open_sides(key)
    filled = sum(SeatCensus(ring=1).packed(owner) for owner in cells.solids(key)) - census_of_cell(
        key
    )
    laid = [SeatCensus(a=-1), SeatCensus(b=-1), SeatCensus(solid=-1, ring=_RING - len(sides))]
    faces = [(f, filled + laid[PATTERN_OF[f]].packed(seat)) for f in cells.playable(key, seat)]
    return HEXAGON * (made.count(seat) - made.count(1 - seat)), sides, faces


def _count_of_cell(key: int, seat: int) -> SeatCensus:
    made, is_in_ring = cells.hexagons(key).count(seat), seat in cells.solids(key)
    if not made and not is_in_ring:
        return SeatCensus()
    faces = cells.playable(key, seat)
    is_open = any(PATTERN_OF[face] != SOLID for face in faces)
    takes = {PATTERN_OF[face] for face in faces if made and not _helps(key, face, 1 - seat)}
    return SeatCensus(
        spoilt=is_in_ring and not is_open,
        open=made * is_open,
        open_to_solid=made * (bool(faces) and not is_open),
        takes_a=A in takes,
        takes_b=B in takes,
    )


def _helps(key: int, face: int, seat: int) -> bool:
    """Return whether a face on this cell would bring a seat nearer to a hexagon.

    It does so by putting a wide corner of the seat's colour against another.
    """
    sides, ring = FACES[face], cells.edges(key)
    for side in SIDES:
        before, after = ring[side - 1], ring[side]
        is_met = (before and before[2] == seat) or (after and after[0] == seat)
        if is_met and sides[side - 1] == sides[side] == seat:
            return True
    return False
