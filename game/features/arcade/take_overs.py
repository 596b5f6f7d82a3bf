"""The half-played games that a player takes over, which `tools.make_take_overs` finds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...rules import Record, Seat, read_record
from ...rules.symmetry import recoloured


def games_in(file: Path) -> list[str]:
    """Return the text of each record in a file, where empty lines separate them."""
    return file.read_text(encoding="utf-8").strip().split("\n\n")


def take_over(file: Path, number: int, seats: Sequence[Seat]) -> Record:
    """Return one of the file's games, recoloured for these two seats. The numbers wrap round."""
    games = games_in(file)
    record = read_record(games[number % len(games)])
    return replace(recoloured(record, tuple(seat.colour for seat in seats)), seats=tuple(seats))
