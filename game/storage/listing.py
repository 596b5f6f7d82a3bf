"""The list of saved games and its order, known without reading them."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain, starmap
from pathlib import Path
from typing import NamedTuple

from .disk import Content, stamp
from .document import Document
from .names import SUFFIX, time_in

VERSION = 1
LAST_RECENCY = 2**63
_FIRST_TIME, _LAST_TIME = 86_400, 2**32  # a file may claim a date that no calendar holds


class SavedGame(NamedTuple):
    """A row in the list of games. The greatest comes first."""

    unfinished: bool
    recency: int
    """Greater for a game played later: the time in nanoseconds, unless the clock was set back."""
    time: int
    """When it was last played, by the clock, in seconds."""
    name: str

    @property
    def played(self) -> datetime:
        return datetime.fromtimestamp(min(max(self.time, _FIRST_TIME), _LAST_TIME))


class Listing:
    """Has a row for each file in the folder, and keeps the rows in a document.

    The order is kept there because a file's own time is lost in a copy, and follows the clock.
    """

    def __init__(self, folder: Path, document: Document) -> None:
        self.folder = folder
        self.document = document
        self.rows: dict[str, SavedGame] = {}
        self.known: dict[str, SavedGame] = {}
        """The rows that are more than a guess, also of files that are not here."""
        self._listed: object = None
        self._recency = 0

    def refresh(self, unwritten: Iterable[str] = ()) -> bool:
        """Take in any change to the folder or the document, and say whether there was one."""
        files: dict[str, os.DirEntry[str]] = {}
        with suppress(OSError):
            files = {file.name: file for file in os.scandir(self.folder)}
        if self._listed == (now := (stamp(self.document.path), [*files])):
            return False
        self._listed = now
        self.take_in(filter(None, starmap(_row, _entries(self.document.read()).items())))
        names = filter(_is_a_record, chain(files, unwritten))
        rows = (
            self.known.get(name) or self.rows.get(name) or _guess(files[name]) for name in names
        )
        self.rows = {row.name: row for row in sorted(rows)}  # which makes sorting them again quick
        self.come_after(max((row.recency for row in self.rows.values()), default=0))
        return True

    def take_in(self, rows: Iterable[SavedGame]) -> None:
        """Know those rows that are later than what is known of their games."""
        for row in rows:
            if self.known.setdefault(row.name, row).recency < row.recency:
                self.known[row.name] = row

    def put(self, row: SavedGame) -> None:
        """Show a row in this window. `keep` makes it last."""
        self.rows[row.name] = self.known[row.name] = row

    def keep(self, *rows: SavedGame) -> None:
        """Have rows written. Losing one costs only a game's place, so a failure is not told."""
        self.document.update(partial(_with_rows, rows), quietly=True)

    def correct(self, name: str, unfinished: bool) -> SavedGame:
        """Return the row of a file that has just been read, and keep it if that is news."""
        row = self.known.get(name) or _guess(self.folder / name)
        if (row := row._replace(unfinished=unfinished)) != self.known.get(name):
            self.keep(row)
        self.put(row)
        return row

    def drop(self, name: str) -> None:
        """Leave a game out of the list, until the next refresh looks for it anew."""
        if self.rows.pop(name, None):
            self._listed = ()

    def next_recency(self) -> int:
        """Return the recency of something that is played now, which is later than all else."""
        if self._listed is None:
            self.refresh()
        self._recency = max(time.time_ns(), self._recency + 1)
        return self._recency

    def come_after(self, recency: int) -> None:
        """Make whatever is played from now on later than this, even if the clock was set back."""
        self._recency = max(self._recency, recency)


def _is_a_record(name: str) -> bool:
    # macOS keeps a file's Finder data under its name, with "._" in front.
    return name.lower().endswith(SUFFIX) and not name.startswith("._")


def _guess(file: Path | os.DirEntry[str]) -> SavedGame:
    """Return the row of a file that has not been read, which counts as finished until it is.

    One with no time in its name comes after the games that were played here.
    """
    with suppress(ValueError, OSError, OverflowError):
        seconds = int(time_in(file.name))
        return SavedGame(False, min(max(seconds, 0), _LAST_TIME) * 10**9, seconds, file.name)
    with suppress(OSError):
        return SavedGame(False, 0, int(file.stat().st_mtime), file.name)
    return SavedGame(False, 0, 0, file.name)


def _entries(content: Content) -> Content:
    return games if isinstance(games := content.get("games"), dict) else {}


def _row(name: str, entry: object) -> SavedGame | None:
    match entry:
        case [bool(unfinished), int(recency), int(seconds)] if 0 <= recency < LAST_RECENCY:
            return SavedGame(unfinished, recency, seconds, name)
    return None


def _with_rows(rows: Iterable[SavedGame], content: Content) -> Content:
    games = _entries(content)
    for row in rows:
        if (_row(row.name, games.get(row.name)) or row).recency <= row.recency:
            games[row.name] = row[:-1]
    return content | {"games": games}
