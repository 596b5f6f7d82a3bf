"""Reads a record from a file or a text, and checks its moves against the rules.

Odd spelling is accepted, but nothing that leaves the game in doubt.
"""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from ..system.busy import patiently
from ..system.causes import cause_of
from ..text import Message
from .heading import resigner_in, setup_in
from .lines import MAX_BYTES, IllegalRecord, Line, RecordError, bare_lines, quoted
from .notation import moves_in
from .position import IllegalMove, Position
from .record import Record
from .sections import Sections, records_in
from .tiles import Move
from .turn import Turn


def load_record(path: str | bytes | os.PathLike[str] | os.PathLike[bytes]) -> Record:
    """Read the record in a file. Raises RecordError, also where the file cannot be read."""
    path = Path(os.fsdecode(path))
    try:
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # a name that no file can have is a ValueError
        unreadable = Message("it is not a readable file")
        cause = cause_of(error) if isinstance(error, OSError) else unreadable
        name = quoted(path.name or str(path))
        raise RecordError(
            Message("Cannot open {file}: {cause}.", file=name, cause=cause)
        ) from error
    return read_record(data)


def read_record(source: bytes | str) -> Record:
    """Read a record and check every move in it. Raises RecordError.

    Of several that are one game at different lengths, as in a reply, it reads the longest.
    """
    return read_with_end(source)[0]


def read_setup(source: bytes) -> Record:
    """Read a record without its moves, which is far quicker. Raises RecordError."""
    return setup_in(next(records_in(bare_lines(source))))


def read_with_end(source: bytes | str) -> tuple[Record, Position]:
    """Read a record, and return it with its last position. Raises RecordError.

    That position follows the moves under "Redo:" too. Checking the moves finds it anyway.
    """
    records = records_in(bare_lines(source))
    longest = next(records)
    setup = setup_in(longest)
    turns: list[Turn] = []
    _follow(setup, longest, turns)
    resigned = _resigned(longest, _end(setup, turns))
    for other in records:
        known = len(turns)
        count = _follow(setup, other, turns) if setup_in(other) == setup else None
        also_resigned = None if count is None else _resigned(other, _end(setup, turns[:count]))
        # Nothing follows a resignation, and there is only one.
        is_cut_short = (resigned and len(turns) > known) or (also_resigned and count != len(turns))
        if count is None or is_cut_short or len({resigned, also_resigned} - {None}) > 1:
            raise Line(other.title, "").error(
                Message("this record differs from the one above, so give only one of them")
            )
        longest = other if len(turns) > known or also_resigned else longest
        resigned = resigned or also_resigned
    played = len(turns)
    for count, (line, move) in enumerate(moves_in(longest.keys.get("redo", Line(0, ""))), 1):
        turns.append(_turn(setup, turns, line, move, count))
    moves, end = tuple(turn.move for turn in turns), resigned or _end(setup, turns)
    return replace(setup, moves=moves[:played], redo=moves[played:], resigned=end.resigned), end


def _follow(setup: Record, sections: Sections, turns: list[Turn]) -> int | None:
    """Append to `turns` a record's moves that go beyond them, and return its number of moves.

    Return None if the record's moves disagree with the turns.
    """
    count = 0
    for count, (line, move) in enumerate(moves_in(sections.keys["moves"]), 1):
        if count > len(turns):
            turns.append(_turn(setup, turns, line, move, count))
        elif move != turns[count - 1].move:
            return None
    return count


def _resigned(sections: Sections, last: Position) -> Position | None:
    """Return the position after the resignation that a record names, or None if it names none."""
    colour = resigner_in(sections)
    try:
        return last.resign(colour) if colour else None
    except IllegalMove as refusal:
        raise sections.keys["resigned"].error(refusal.args[0], IllegalRecord) from refusal


def _end(setup: Record, turns: list[Turn]) -> Position:
    return turns[-1].after if turns else setup.opening


def _turn(setup: Record, turns: list[Turn], line: Line, move: Move, count: int) -> Turn:
    try:
        return setup.turn(_end(setup, turns), move)
    except IllegalMove as refusal:
        cause = Message(
            "move {count}, {move}, is illegal because {reason}",
            count=count,
            move=move,
            reason=refusal.args[0],
        )
        raise line.error(cause, IllegalRecord) from refusal
