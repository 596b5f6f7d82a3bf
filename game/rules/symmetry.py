"""Makes equivalent games, with the colours changed or with the table turned or mirrored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from .grid import SIDES, Cell
from .record import Record
from .scoring import HeadStart
from .tiles import FACES, TURNS, Colour, Face, Hand, Move, Pattern

Colours = tuple[Colour, ...]
"""The colours of the two seats of a game, in turn order."""


def recoloured(record: Record, colours: Colours) -> Record:
    """Return the same game of two, in which the seats have these colours in turn order.

    To swap two colours mirrors every tile, so the patterns A and B may change places.
    """
    old = record.opening.colours
    new = dict(zip(old, colours, strict=True))
    patterns = {each: _painted(TURNS[each][0], old, colours).pattern for each in TURNS}
    hands = (
        Hand(new[hand.colour], hand.count(patterns[Pattern.A]), hand.count(patterns[Pattern.B]))
        for hand in record.hands
    )
    return replace(
        record,
        seats=tuple(replace(seat, colour=new[seat.colour]) for seat in record.seats),
        hands=tuple(hands),
        bag=tuple(patterns[pattern] for pattern in record.bag),
        moves=repainted(record.moves, old, colours),
        redo=repainted(record.redo, old, colours),
        head_start=HeadStart.giving({new[c]: n for c, n in record.head_start.given.items()}),
        resigned=record.resigned and new[record.resigned],
    )


def repainted(moves: Sequence[Move], old: Colours, new: Colours) -> tuple[Move, ...]:
    """Return the moves of a game of two, with the seats' old colours changed for new ones."""
    return tuple(Move(cell, _painted(face, old, new)) for cell, face in moves)


def images(moves: Sequence[Move]) -> Iterator[Sequence[Move]]:
    """Yield the moves in all twelve ways in which a table can be turned and mirrored."""
    for image in (moves, [*map(_mirrored, moves)]):
        for _ in SIDES:
            yield (image := [*map(_turned, image)])


@cache
def _painted(face: Face, old: Colours, new: Colours) -> Face:
    (third,) = set(Colour) - set(new)
    colours = dict(zip(old, new, strict=True))
    return FACES["".join(colours.get(side, third).value for side in face.sides)]


@lru_cache(2_000)
def _turned(move: Move) -> Move:
    q, r = move.cell
    return Move(Cell(-r, q + r), move.face.turned())


@lru_cache(2_000)
def _mirrored(move: Move) -> Move:
    (q, r), sides = move.cell, str(move.face)
    return Move(Cell(q + r, -r), FACES[sides[2::-1] + sides[:2:-1]])
