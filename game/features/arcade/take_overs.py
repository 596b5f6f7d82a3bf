"""The games under way that a player takes over. `tools.make_take_overs` finds them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...rules import Record, Seat, read_record
from ...rules.symmetry import recoloured


def games_in(file: Path) -> list[str]:
    """The records, which an empty line parts."""
    return file.read_text(encoding="utf-8").strip().split("\n\n")


def take_over(file: Path, number: int, seats: Sequence[Seat]) -> Record:
    """One of the file's games of two, in the colours of these seats. The numbers wrap round."""
    games = games_in(file)
    record = read_record(games[number % len(games)])
    return replace(recoloured(record, tuple(seat.colour for seat in seats)), seats=tuple(seats))
