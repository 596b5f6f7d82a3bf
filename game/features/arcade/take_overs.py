"""The games under way that a player takes over. `tools.make_take_overs` finds them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ...rules import FACES, TURNS, Colour, Face, Hand, Move, Pattern, Record, Seat, read_record


def games_in(file: Path) -> list[str]:
    """The records, which an empty line parts."""
    return file.read_text(encoding="utf-8").strip().split("\n\n")


def take_over(file: Path, number: int, seats: Sequence[Seat]) -> Record:
    """One of the file's games of two, in the colours of these seats. The numbers wrap round."""
    games = games_in(file)
    record = read_record(games[number % len(games)])
    colours = {old.colour: new.colour for old, new in zip(record.seats, seats, strict=True)}
    (unseated,), (spare,) = set(Colour) - {*colours}, set(Colour) - {*colours.values()}
    return replace(_recoloured(record, {**colours, unseated: spare}), seats=tuple(seats))


def _recoloured(record: Record, colours: Mapping[Colour, Colour]) -> Record:
    """The same game in other colours. Swapping two of them turns each pattern into the other."""

    def painted(face: Face) -> Face:
        return FACES["".join(colours[colour].value for colour in face.sides)]

    patterns = {pattern: painted(faces[0]).pattern for pattern, faces in TURNS.items()}
    hands = (
        Hand(colours[hand.colour], hand.count(patterns[Pattern.A]), hand.count(patterns[Pattern.B]))
        for hand in record.hands
    )
    return replace(
        record,
        hands=tuple(hands),
        bag=tuple(patterns[pattern] for pattern in record.bag),
        moves=tuple(Move(cell, painted(face)) for cell, face in record.moves),
    )
