"""Keeps the list of saved games in order, without reading the games themselves."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from .disk import Content, stamp
from .document import Document
from .names import SUFFIX, time_in

VERSION = 1
LAST_RECENCY = 2**63
_MANY = 1000  # games, which take a third of a frame to list
_FIRST_TIME, _LAST_TIME = 86_400, 2**32  # a file may claim a date that no calendar holds


class SavedGame(NamedTuple):
    """A row in the list of saved games. Sorted in reverse, rows are in the order shown."""

    unfinished: bool
    recency: int
    """A number that is greater for a game played later.

    It is the time in nanoseconds, unless the clock was set back.
    """
    time: int
    """The time at which the game was last played, in seconds since 1970."""
    name: str
    """The name of the game's file."""

    @property
    def played(self) -> datetime:
        """The local date and time at which the game was last played."""
        return datetime.fromtimestamp(min(max(self.time, _FIRST_TIME), _LAST_TIME))


class Listing:
    """The list of saved games: one row for each file, which is stored in `played.json`.

    The order is kept there because a file's own time is lost in a copy, and follows the clock.
    """

    def __init__(self, folder: Path, document: Document) -> None:
        self.folder = folder
        self.document = document
        self.known: dict[str, SavedGame] = {}
        """The row of each game that was ever played or opened, by file name. A file may be gone."""
        self.rows = self.known
        """The rows on the list, by name. Until the first refresh, only the unfinished games."""
        self._recency = 0
        self._folder_stamp = self._document_stamp = object()
        unfinished = (
            (name, entry)
            for name, entry in _entries(document.read()).items()
            if isinstance(entry, list) and entry[:1] == [True]
        )
        self.take_in(_rows_in(unfinished))

    def refresh(self, unwritten: Iterable[str]) -> bool:
        """Update the list with what other windows have played, and with files come or gone.

        `unwritten` names the games that have no file yet. Returns False if the folder was
        unchanged, and was not listed again.
        """
        if self._document_stamp != (now := stamp(self.document.path)):
            self._document_stamp = now
            self.take_in(_rows_in(_entries(self.document.read()).items()))
        # A folder's time may miss a change, so rely on it only if listing the folder is slow.
        if self._folder_stamp == (now := stamp(self.folder)) and len(self.rows) > _MANY:
            return False
        self._folder_stamp, files = now, {}
        with suppress(OSError):
            files = {file.name: file for file in os.scandir(self.folder)}
        names, rows = filter(_is_a_record, chain(files, unwritten)), self.rows | self.known
        listed = sorted(rows.get(name) or _guess(files[name]) for name in names)
        self.rows = {row.name: row for row in listed}  # in order, so that sorting again is quick
        self.come_after(max((row.recency for row in listed), default=0))
        return True

    def take_in(self, rows: Iterable[SavedGame]) -> None:
        """Add rows to the known ones. Of two rows for one game, the more recent stays."""
        later = {
            row.name: row
            for row in rows
            if row.name not in self.known or self.known[row.name].recency < row.recency
        }
        self.known.update(later)
        self.rows.update({name: later[name] for name in later.keys() & self.rows.keys()})
        self.come_after(max((row.recency for row in later.values()), default=0))

    def put(self, row: SavedGame) -> None:
        """Put a row on this window's list, without saving it."""
        self.rows[row.name] = self.known[row.name] = row

    def keep(self, *rows: SavedGame) -> None:
        """Queue these rows to be saved in `played.json`.

        A failure is not reported, since it costs only a game's place in the list.
        """
        self.document.update(partial(_with_rows, rows), quietly=True)

    def row_of(self, name: str) -> SavedGame:
        """Return a file's row, or a guess at it if the file has never been read."""
        return self.known.get(name) or _guess(self.folder / name)

    def note(self, row: SavedGame) -> None:
        """Put a row on the list, and save it if it is new or has changed."""
        if row != self.known.get(row.name):
            self.keep(row)
        self.put(row)

    def forget(self, name: str) -> SavedGame | None:
        """Remove a game's row and return it, so that a later file of that name starts afresh."""
        self.document.update(partial(_with_rows, (), gone=name), quietly=True)
        self.rows.pop(name, None)
        return self.known.pop(name, None)

    def next_recency(self) -> int:
        """Return a recency for something played now, which is greater than any before."""
        self._recency = max(time.time_ns(), self._recency + 1)
        return self._recency

    def come_after(self, recency: int) -> None:
        """Make every later recency greater than this one, even if the clock was set back."""
        self._recency = max(self._recency, recency)


def _is_a_record(name: str) -> bool:
    # macOS keeps a file's Finder data under its name, with "._" in front.
    return name.lower().endswith(SUFFIX) and not name.startswith("._")


def _guess(file: Path | os.DirEntry[str]) -> SavedGame:
    """Make up a row for a game that has not been read, from its file's name or time.

    The game counts as finished until it is read. One with no time in its name comes after the games
    played here.
    """
    # Only this century counts: other years may fit no clock, and other names are passed quickly.
    named = time_in(file.name) if file.name.startswith("20") else 0
    try:
        return SavedGame(False, named * 10**9, named or int(file.stat().st_mtime), file.name)
    except OSError:
        return SavedGame(False, 0, 0, file.name)


def _entries(content: Content) -> Content:
    """Return the games' entries in the JSON of `played.json`, by their file names."""
    return games if isinstance(games := content.get("games"), dict) else {}


def _rows_in(entries: Iterable[tuple[str, object]]) -> Iterator[SavedGame]:
    """Yield a row for each valid entry of `played.json`."""
    for name, entry in entries:
        match entry:
            case [bool(unfinished), int(recency), int(seconds)] if 0 <= recency < LAST_RECENCY:
                yield SavedGame(unfinished, recency, seconds, name)


def _with_rows(rows: Iterable[SavedGame], content: Content, gone: str = "") -> Content:
    """Return the JSON of `played.json` with these rows added, and the game `gone` removed.

    A row does not replace a more recent one.
    """
    games = {name: entry for name, entry in _entries(content).items() if name != gone}
    for row in rows:
        if all(old.recency <= row.recency for old in _rows_in([(row.name, games.get(row.name))])):
            games[row.name] = row[:-1]
    return content | {"games": games}
