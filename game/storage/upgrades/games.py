"""Upgrades the saved games in a folder that an older release has used."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import starmap
from pathlib import Path

from ...system.locks import locked
from ..disk import read_bytes, write_whole
from ..listing import Listing, SavedGame
from ..names import SUFFIX, result_key
from ..writer import LOCK, LOCK_PATIENCE, Writer
from .formats import FORMER_BOTS, read_all, settings_with_progress, with_short_names

_INDEXES = ("index.json", "bookmark.json", "index.sqlite", "index.sqlite-journal")
_ROWS = """
SELECT finished, recency, modified_ns, name FROM games WHERE state = 1 -- those that were read
ORDER BY finished, recency DESC LIMIT 10000 -- any more would slow down every save
"""
_DEALT_BY_1_0 = "HexAgony 1\nDate: "
_MOVED_BOT = re.compile(r"^(Seat: \w+ (?:\d+ \d+ )?bot) ([3-7])$", re.MULTILINE)


def upgrade_games(home: Path, listing: Listing, writer: Writer) -> None:
    """Copy the games' order from an old index, upgrade their records, and delete the index."""
    indexes = [*filter(os.path.lexists, (home / name for name in _INDEXES))]
    if indexes or settings_with_progress(home):
        listing.take_in(rows := [*_former_rows(home)])
        listing.keep(*rows)
        writer.flush()
        with suppress(OSError), locked(home / LOCK, LOCK_PATIENCE):
            _rewrite_records(home)
            for index in () if listing.document.unwritten else indexes:
                index.unlink()


def _former_rows(home: Path) -> Iterator[SavedGame]:
    """Yield the rows of the list of games from an older release's index."""
    with suppress(TypeError, ValueError, AttributeError):  # release 1.0
        for state, marks in read_all(home, "index").get(home / "index.json", {}).items():
            for time, _, name in (mark.split(" ", 2) for mark in marks):
                yield _row(state == "finished", time, time, name)
    if os.path.lexists(path := home / "index.sqlite"):  # releases 1.2 and 1.3
        import sqlite3

        with suppress(sqlite3.Error, TypeError, ValueError), closing(sqlite3.connect(path)) as old:
            yield from starmap(_row, old.execute(_ROWS))


def _row(finished: object, recency: int | str, time: int | str, name: str | bytes) -> SavedGame:
    return SavedGame(not finished, min(int(recency), 2**62), int(time) // 10**9, os.fsdecode(name))


def _rewrite_records(home: Path) -> None:
    """Rewrite the saved games whose bot levels or names are out of date. Raises OSError."""
    progress = str(read_all(home, "progress"))
    for path in filter(os.path.isfile, home.glob(f"*/*{SUFFIX}")):
        text = old = _text_of(path)
        # Release 1.2 wrote some games in format 1 too, but its progress has their keys.
        if text.startswith(_DEALT_BY_1_0) and f"'{result_key(path.name)}" not in progress:
            text = _MOVED_BOT.sub(_todays_bot, text)
        if (text := with_short_names(text)) != old:
            write_whole(path, re.sub("^HexAgony 1", "HexAgony 3", text).encode())


def _text_of(path: Path) -> str:
    """Return a file's text, or an empty string if it cannot be read as UTF-8."""
    with suppress(OSError, UnicodeDecodeError):
        return read_bytes(path, patience=0).decode()
    return ""


def _todays_bot(seat: re.Match[str]) -> str:
    """Return a seat's line of release 1.0 with the bot's present level and rival."""
    level, rival = FORMER_BOTS[int(seat[2])]
    return f"{seat[1]} {level} {rival}"
