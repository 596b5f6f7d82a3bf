"""Explains why the mover can lay no tile on a cell that they have clicked."""

from __future__ import annotations

from typing import NamedTuple

from ...rules import Cell, Face, Move, Pattern, Position, clashes
from ...rules.tiles import COLOUR_WORDS
from ...text import Message


class Refusal(NamedTuple):
    """The reason, in words and as a tile that clashes, why a player cannot fill a cell."""

    cell: Cell
    words: Message
    face: Face | None = None
    """The tile in hand that comes nearest to fitting, to be shown on an empty cell."""
    clashes: tuple[int, ...] = ()
    """The sides of that tile whose colours do not match their neighbours."""


def refusal_of(position: Position, cell: Cell) -> Refusal:
    """Return why none of the mover's tiles can be laid on a cell."""
    assert position.mover is not None
    if not position.table:
        return Refusal(cell, Message("The first tile goes on the marked cell"))
    demand, held = position.table.demand(cell), position.hand(position.mover).faces()
    face = min(held, key=lambda each: (each.pattern is Pattern.SOLID, len(clashes(each, demand))))
    illegal = position.refusal(Move(cell, face))
    assert illegal is not None
    if not illegal.sides:
        return Refusal(cell, illegal.args[0], face if cell in position.table.border else None)
    # The rules name the side by the compass, which a player has no use for.
    own, other = face.sides[illegal.sides[0]], demand[illegal.sides[0]]
    assert other is not None
    why = Message("{own} would touch {other}", own=COLOUR_WORDS[own], other=COLOUR_WORDS[other])
    if cell in position.dead_cells:
        words = Message("No tile can ever fit: {reason}", reason=why)
    else:
        words = Message("Nothing in hand fits: {reason}", reason=why)
    return Refusal(cell, words, face, illegal.sides)
