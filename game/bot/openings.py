"""Set openings: the first six tiles of a game of two, laid so that neither seat is ahead.

They come from two lists, for full games and for short ones. `tools.make_openings` finds them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from ..rules import Colour, Move, Record, Variant
from ..rules.lines import Line
from ..rules.notation import moves_in
from ..rules.symmetry import images, repainted
from ..system.resources import ASSETS

SET_TILES = 6
LISTED_COLOURS = (Colour.RED, Colour.BLUE)
"""The colours of the two seats in the files of openings."""


def can_be_set(seats: int, variant: Variant) -> bool:
    """Return whether a game with so many seats, in this variant, can have a set opening."""
    return seats == 2 and variant is Variant.ORIGINAL


def openings_file(is_short: bool) -> Path:
    """Return the path of the list of openings for short or for full games, one to a line."""
    return ASSETS / "openings" / ("quick.txt" if is_short else "full.txt")


def with_set_opening(setup: Record, number: int, rng: Random) -> Record:
    """Return a new game with the set opening of this number laid, turned or mirrored by chance.

    The numbers wrap round. If the hands lack a tile for it, another is drawn.
    """
    lines = openings_file(bool(setup.tiles)).read_text(encoding="ascii").splitlines()
    while True:
        listed = [move for _, move in moves_in(Line(1, lines[number % len(lines)]))]
        turned = images(repainted(listed, LISTED_COLOURS, setup.opening.colours))
        if fitting := [moves for moves in turned if _can_lay(setup, moves)]:
            return replace(setup, moves=tuple(rng.choice(fitting)))
        number = rng.randrange(len(lines))


def _can_lay(setup: Record, moves: Sequence[Move]) -> bool:
    laid = Counter((n % 2, move.face.pattern) for n, move in enumerate(moves))
    return all(count <= setup.hands[seat].count(pattern) for (seat, pattern), count in laid.items())
