"""The least and the most that a player can yet gain in a game of two, from counting alone.

All that is counted lies in one integer, a census. A move adds a number to it, so the solver can
bound a move without making it.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..rules import SIDES
from . import cells
from .cells import FACES, KEYS_KEPT, PATTERN_OF, SOLID, STAMPS, A, B
from .network import HEXAGON

_BITS = 6
_RING = 6
_HEXAGONS_ROUND_A_SOLID = 3


class Count(NamedTuple):
    """One player's part of a census. It begins with their hand."""

    a: int = 0
    b: int = 0
    solid: int = 0
    ring: int = 0
    """The tiles round their solid."""
    spoilt: int = 0
    """The cells round their solid that nothing can fill."""
    open: int = 0
    """Their hexagons that lack one tile, where a multicoloured one fits."""
    open_to_solid: int = 0
    """Those where only their solid fits."""
    takes_a: int = 0
    takes_b: int = 0
    """The cells on which they can score with that pattern, and do nothing for the rival."""
    havens: int = 0
    """Cells that touch only one side, of their colour, and lie so far apart that no tile can touch
    two of them. Any of their tiles fits there, and does nothing for the rival."""

    def packed(self, seat: int) -> int:
        return sum(count << _BITS * (2 * field + seat) for field, count in enumerate(self))

    @classmethod
    def of(cls, census: int, seat: int) -> Count:
        places = range(seat * _BITS, 2 * _BITS * len(cls._fields), 2 * _BITS)
        return cls._make([census >> place & (1 << _BITS) - 1 for place in places])


def most_hexagons(diamonds: int, solids: int, open_hexagons: int) -> int:
    """How many a colour can still make. Each multicoloured tile brings it one diamond.

    An open hexagon lacks one diamond, and any other hexagon at least two.
    """
    diamonds += _HEXAGONS_ROUND_A_SOLID * solids
    near = min(diamonds, open_hexagons)
    return near + (diamonds - near) // 2


def bounds(seat: int, bonus: int, census: int) -> tuple[int, int]:
    """The least and the most by which the seat to move will gain on the rival, with best play.

    A bonus counts, whether it is earned already or not. Each tile, whoever lays it, uses up one
    of a player's havens at most, so they can count on every other one.
    """
    mover, rival = Count.of(census, seat), Count.of(census, 1 - seat)
    most = _best_case(mover, rival, rival.havens // 2, bonus)
    least = -_best_case(rival, mover, (mover.havens + 1) // 2, bonus)
    if (mover.a and mover.takes_a) or (mover.b and mover.takes_b):
        harmless = 1 + max(mover.havens - 1, 0) // 2
        least = max(least, HEXAGON - _best_case(rival, mover, harmless, bonus))
    earned = bonus * ((mover.ring == _RING) - (rival.ring == _RING))
    return least + earned, most + earned


def changes_at(seat: int, key: int, *around: int) -> tuple[int, list[tuple[int, int, int]]]:
    """What the seat gains on the rival at once on a cell, and for each face that fits, its pattern
    and what it adds to the census. `around` is the keys of the neighbours. Havens are left out."""
    gain, sides, faces = _changes_on(seat, key)
    lost = sum([census_of_cell(around[side]) for side in sides])
    changes = []
    for face, change in faces:
        stamps = STAMPS[face]
        change += sum([census_of_cell(around[side] + stamps[side]) for side in sides])
        changes.append((face, PATTERN_OF[face], change - lost))
    return gain, changes


@lru_cache(KEYS_KEPT)
def census_of_cell(key: int) -> int:
    """What an empty cell adds to the census, havens aside."""
    return sum(_count_of_cell(key, seat).packed(seat) for seat in (0, 1))


@lru_cache(KEYS_KEPT)
def only_colour(key: int) -> int | None:
    """That of the one side which a cell touches, if it touches no more."""
    first, *others = filter(None, cells.edges(key))
    return None if others else first[1]


def _best_case(player: Count, rival: Count, harmless: int, bonus: int) -> int:
    """The most that a player can gain, if so many of the rival's tiles do nothing for them."""
    own, theirs = player.a + player.b, rival.a + rival.b
    near = player.open + player.open_to_solid * player.solid
    hexagons = most_hexagons(own + max(theirs - harmless, 0), player.solid, near)
    may_surround = player.solid or (not player.spoilt and 0 < _RING - player.ring <= own + theirs)
    return HEXAGON * hexagons + bonus * bool(may_surround)


@lru_cache(KEYS_KEPT)
def _changes_on(seat: int, key: int) -> tuple[int, list[int], list[tuple[int, int]]]:
    """The part of `changes_at` that does not depend on the neighbours, and the open sides."""
    made, sides = cells.hexagons(key), cells.open_sides(key)
    filled = sum(Count(ring=1).packed(owner) for owner in cells.solids(key)) - census_of_cell(key)
    laid = [Count(a=-1), Count(b=-1), Count(solid=-1, ring=_RING - len(sides))]
    faces = [(f, filled + laid[PATTERN_OF[f]].packed(seat)) for f in cells.playable(key, seat)]
    return HEXAGON * (made.count(seat) - made.count(1 - seat)), sides, faces


def _count_of_cell(key: int, seat: int) -> Count:
    made, is_in_ring = cells.hexagons(key).count(seat), seat in cells.solids(key)
    if not made and not is_in_ring:
        return Count()
    faces = cells.playable(key, seat)
    is_open = any(PATTERN_OF[face] != SOLID for face in faces)
    takes = {PATTERN_OF[face] for face in faces if made and not _helps(key, face, 1 - seat)}
    return Count(
        spoilt=is_in_ring and not is_open,
        open=made * is_open,
        open_to_solid=made * (bool(faces) and not is_open),
        takes_a=A in takes,
        takes_b=B in takes,
    )


def _helps(key: int, face: int, seat: int) -> bool:
    """Whether the face would put a wide corner of the seat's colour against another."""
    sides, ring = FACES[face], cells.edges(key)
    for side in SIDES:
        before, after = ring[side - 1], ring[side]
        is_met = (before and before[2] == seat) or (after and after[0] == seat)
        if is_met and sides[side - 1] == sides[side] == seat:
            return True
    return False
