"""What is known of each saved game, in SQLite. It is only a cache: the records are the truth."""

from __future__ import annotations

import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

from ..rules import FACES, Record, write_record

_FORMAT = 1
_SCHEMA = f"""
BEGIN;
DROP TABLE IF EXISTS games;
CREATE TABLE games (
    name BLOB PRIMARY KEY,  -- bytes, as a file's name need not be text
    modified_ns INTEGER NOT NULL,
    size INTEGER NOT NULL,
    recency INTEGER NOT NULL,
    state INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    setup INTEGER,
    line BLOB
) WITHOUT ROWID;
CREATE INDEX by_place ON games (finished, recency DESC, name, state, modified_ns);
CREATE INDEX by_state ON games (state, recency);
CREATE INDEX by_setup ON games (setup, recency) WHERE setup IS NOT NULL;
PRAGMA user_version = {_FORMAT};
COMMIT;
"""
_COLUMNS = "name, finished, modified_ns, recency"
_PUT = """
INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET
    (modified_ns, size, state, finished, setup, line, recency) = (
        excluded.modified_ns, excluded.size, excluded.state, excluded.finished, excluded.setup,
        excluded.line, max(recency, excluded.recency))
"""
_FACE_NUMBERS = {face: number for number, face in enumerate(FACES.values())}
_LOCK_PATIENCE = 1.0
_PAGES_CHECKED = 100  # some 2,000 games; checking more would hold up the launch
_CACHE_KILOBYTES = 16_000  # at most; it keeps the far end of a long list within one frame
_LAST_NS = 2**62  # a file may claim a date that no calendar holds


class State(IntEnum):
    UNREAD = 0
    READ = 1
    DAMAGED = 2


class Stamp(NamedTuple):
    """A file as it was when looked at. If this is the same later, so is the file."""

    name: str
    modified_ns: int
    size: int

    @classmethod
    def of(cls, file: Path | os.DirEntry[str]) -> Stamp:
        """Raises OSError."""
        status = file.stat()
        return cls(file.name, min(max(status.st_mtime_ns, 0), _LAST_NS), status.st_size)


class SavedGame(NamedTuple):
    """A row in the list of games. It is another row once its file has changed."""

    name: str
    finished: bool
    modified_ns: int
    recency: int
    """Greater for a game played later: the time, unless the clock has been set back."""

    @property
    def modified(self) -> datetime:
        return datetime.fromtimestamp(max(self.modified_ns / 1e9, 86_400))

    def place(self) -> tuple[bool, int, bytes]:
        """Its place in the list: the unfinished first, and then the latest."""
        return self.finished, -self.recency, os.fsencode(self.name)


def setup_of(record: Record) -> int:
    """A checksum of the seats, the names, the deal, the rules and the date.

    It is part of the keys in the stored progress, so it must never change for any game.
    """
    return zlib.crc32(in_oldest_format(record.up_to(0)))


def in_oldest_format(record: Record) -> bytes:
    """The record under the title that the first releases gave it, which `setup_of` sums too."""
    version = 2 if any(seat.rival or (seat.level or 0) % 1 for seat in record.seats) else 1
    _, below_title = write_record(record).split("\n", 1)
    return f"HexAgony {version}\n{below_title}".encode()


def line_of(record: Record) -> bytes:
    """The moves in two bytes each, to compare games without reading them. No table is 64 wide."""
    codes = (q % 64 << 10 | r % 64 << 4 | _FACE_NUMBERS[face] for (q, r), face in record.moves)
    return b"".join(code.to_bytes(2, "big") for code in codes)


class Index:
    """Any thread may use it, and nothing raises.

    A file that turns out to be damaged is made anew. One that cannot be used gives way to memory.
    """

    def __init__(self, path: Path, on_lost: Callable[[], None]) -> None:
        self.was_lost = False
        """Set when all has been forgotten, so that the folder must be listed again."""
        self._path = path
        self._on_lost = on_lost
        self._guard = threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._failures = 0

    def page(self, start: int, size: int, but: Collection[str]) -> list[SavedGame]:
        """A game not read yet stands among the finished, from where reading it moves few rows."""
        condition, names = _all_but(but)
        return self._games(
            f"INDEXED BY by_place WHERE state != ? AND {condition} "
            "ORDER BY finished, recency DESC, name LIMIT ? OFFSET ?",
            (State.DAMAGED, *names, size, start),
        )

    def count(self, but: Collection[str]) -> int:
        condition, names = _all_but(but)
        query = f"SELECT count(*) FROM games WHERE state != ? AND {condition}"
        return int(self._run(query, [(State.DAMAGED, *names)])[0][0])

    def latest_unfinished(self, size: int, but: Collection[str]) -> list[SavedGame]:
        condition, names = _all_but(but)
        return self._games(
            f"WHERE finished = 0 AND {condition} ORDER BY recency DESC LIMIT ?", (*names, size)
        )

    def latest_unread(self, size: int) -> list[SavedGame]:
        return self._games("WHERE state = ? ORDER BY recency DESC LIMIT ?", (State.UNREAD, size))

    def with_setup(
        self, setup: int, size: int, but: Collection[str]
    ) -> list[tuple[SavedGame, bytes]]:
        """The latest such games, each with its line."""
        condition, names = _all_but(but)
        return self._run(
            f"SELECT line, {_COLUMNS} FROM games WHERE setup = ? AND {condition} "
            "ORDER BY recency DESC LIMIT ?",
            [(setup, *names, size)],
            lambda line, *row: (_saved_game(*row), bytes(line)),
        )

    def has_read(self, stamp: Stamp) -> bool:
        query = "SELECT 1 FROM games WHERE (name, modified_ns, size, state) = (?, ?, ?, ?)"
        return bool(self._run(query, [(os.fsencode(stamp.name), *stamp[1:], State.READ)]))

    def greatest_recency(self) -> int:
        query = "SELECT max(recency) FROM games WHERE finished = ?"
        return max(self._run(query, [(finished,)])[0][0] or 0 for finished in (False, True))

    def stamps(self, after: str, size: int) -> list[Stamp]:
        """In the order of their names."""
        query = "SELECT name, modified_ns, size FROM games WHERE name > ? ORDER BY name LIMIT ?"
        return self._run(query, [(os.fsencode(after), size)], _stamp)

    def put_unread(self, stamps: Iterable[Stamp], state: State = State.UNREAD) -> None:
        rows = [
            (os.fsencode(name), time, size, time, state, True, None, None)
            for name, time, size in stamps
        ]
        self._run(_PUT, rows)

    def put(self, stamp: Stamp, record: Record, finished: bool, recency: int | None = None) -> None:
        name, modified_ns, size = stamp
        file = os.fsencode(name), modified_ns, size, recency or modified_ns
        self._run(_PUT, [(*file, State.READ, finished, setup_of(record), line_of(record))])

    def forget(self, names: Iterable[str]) -> None:
        self._run("DELETE FROM games WHERE name = ?", [(os.fsencode(name),) for name in names])

    def close(self) -> None:
        with self._guard:
            self._drop()

    def _games(self, clauses: str, values: Sequence[object]) -> list[SavedGame]:
        return self._run(f"SELECT {_COLUMNS} FROM games {clauses}", [values], _saved_game)

    def _run(
        self,
        statement: str,
        each: Sequence[Sequence[object]],
        make: Callable[..., object] = lambda *row: row,
    ) -> list[Any]:
        """Run a statement for each row of values, as one transaction, and give what it found."""
        with self._guard:
            while True:
                try:
                    database = self._database or self._connect()
                    with database:
                        found = (database.execute(statement, values) for values in each)
                        return [make(*row) for rows in found for row in rows]
                except (sqlite3.DatabaseError, OSError, TypeError, ValueError) as error:
                    self._recover(error)

    def _connect(self) -> sqlite3.Connection:
        if self._failures < 2:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        place = self._path if self._failures < 2 else ":memory:"
        database = sqlite3.connect(place, timeout=_LOCK_PATIENCE, check_same_thread=False)
        self._database = database
        # A kill cannot spoil it even so, and what a power cut spoils is made anew.
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = PERSIST")
        database.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        is_small = database.execute("PRAGMA page_count").fetchone()[0] <= _PAGES_CHECKED
        if is_small and database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the index does not add up")
        if database.execute("PRAGMA user_version").fetchone() != (_FORMAT,):
            database.executescript(_SCHEMA)
        # A fault may have passed, or an update have cured it.
        if database.execute("SELECT 1 FROM games WHERE state = ?", (State.DAMAGED,)).fetchone():
            with database:
                database.execute(
                    "UPDATE games SET state = ? WHERE state = ?", (State.UNREAD, State.DAMAGED)
                )
        return database

    def _recover(self, error: Exception) -> None:
        self._drop()
        if self._failures > 2:
            raise error  # not even memory will do, so the fault is ours
        self.was_lost = True
        self._on_lost()
        is_damaged = not isinstance(error, sqlite3.OperationalError | OSError)
        self._failures = self._failures + 1 if is_damaged else max(self._failures + 1, 2)
        if is_damaged:
            with suppress(OSError):
                self._path.unlink()

    def _drop(self) -> None:
        if self._database:
            self._database.close()
        self._database = None


def _stamp(name: bytes, modified_ns: int, size: int) -> Stamp:
    return Stamp(os.fsdecode(name), modified_ns, size)


def _saved_game(name: bytes, finished: int, modified_ns: int, recency: int) -> SavedGame:
    return SavedGame(os.fsdecode(name), bool(finished), int(modified_ns), int(recency))


def _all_but(names: Collection[str]) -> tuple[str, list[bytes]]:
    return f"name NOT IN ({', '.join('?' * len(names))})", [os.fsencode(name) for name in names]
