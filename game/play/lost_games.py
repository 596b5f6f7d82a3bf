"""Reads the saved games that strong rivals have lost, so that they do not repeat them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..progress import lone_rival
from ..rules import Move, Position, Record, RecordError, Seat
from ..rules.reader import read_setup, read_with_end
from ..rules.symmetry import Colours, images, repainted
from ..storage.disk import read_bytes, stamp

REMEMBERED = 500
"""The number of latest games that are looked through. The first look takes up to a second."""
_FROM_LEVEL = 6


class _LostGame(NamedTuple):
    colours: Colours
    """The colour of the rival who lost, and then that of the winner."""
    moves: tuple[Move, ...]


def learning_rival(setup: Record) -> Seat | None:
    """Return the bot's seat if one human plays a bot strong enough to avoid its past losses."""
    rival = lone_rival(setup)
    return rival if rival and rival.level and rival.level >= _FROM_LEVEL else None


def moves_that_lost(position: Position, files: Sequence[Path]) -> set[Move]:
    """Return the moves that would repeat a table from a saved game that a strong rival lost.

    The colours, the order of the tiles and the way in which the table lies make no difference.
    """
    assert position.mover is not None
    colours = (position.mover, position.turn_order_after(position.mover)[0])
    table, found = {Move(*tile) for tile in position.table.items()}, set[Move]()
    for lost in filter(None, (_lost_game(file, stamp(file)) for file in files)):
        for image in images(repainted(lost.moves[: len(table) + 1], lost.colours, colours)):
            if table.issubset(image):
                found.update(set(image) - table)
    return found


@lru_cache(maxsize=REMEMBERED)
def _lost_game(file: Path, _stamp: object) -> _LostGame | None:
    """Return the game in a file if a learning rival lost it, or else None.

    The stamp is only part of the cache's key, so that a changed file is read again.
    """
    with suppress(OSError, RecordError):
        if rival := learning_rival(read_setup(content := read_bytes(file))):
            record, end = read_with_end(content)
            if end.is_over and rival.colour not in end.winners:
                return _LostGame((rival.colour, *end.winners), record.moves)
    return None
