"""Any game of two as an exercise has it, with Red to move against Blue."""

from __future__ import annotations

from ...rules import FACES, TURNS, Colour, Face, Hand, HeadStart, Move, Pattern, Record, Seat
from .outcome import LEARNER, RIVAL


def for_the_learner(record: Record) -> Record:
    """The same position in other colours, and with no names. The game must not be over."""
    position = record.position()
    assert position.mover is not None
    rival = position.turn_order_after(position.mover)[0]
    (third,) = set(Colour) - {position.mover, rival}
    new = {position.mover: LEARNER, rival: RIVAL, third: Colour.WHITE}

    def face(old: Face) -> Face:
        return FACES["".join(new[colour].value for colour in old.sides)]

    # To swap two colours mirrors every tile, so that A and B change places.
    patterns = {pattern: face(faces[0]).pattern for pattern, faces in TURNS.items()}
    return Record(
        tuple(Seat(new[seat.colour]) for seat in record.seats),
        tuple(
            Hand(new[hand.colour], hand.count(patterns[Pattern.A]), hand.count(patterns[Pattern.B]))
            for hand in record.hands
        ),
        record.variant,
        tuple(patterns[pattern] for pattern in record.bag),
        record.winner_by,
        moves=tuple(Move(move.cell, face(move.face)) for move in record.moves),
        head_start=HeadStart.giving({new[c]: n for c, n in record.head_start.given.items()}),
    )
