"""Saves, finds, opens and deletes games, and reads only those that are asked for."""

from __future__ import annotations

import os
import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from ..rules import Record, RecordError, write_record
from ..rules.reader import read_setup, read_with_end
from ..system.causes import cause_of
from ..text import Message
from . import names
from .disk import move, read_bytes, write_whole
from .listing import Listing, SavedGame
from .writer import Rank, Writer

_FEW = 100  # new files, which are all read at once, in a fifth of a second
_READ_OF_MANY = 4
_PATIENCE = 0.1  # seconds for a busy file, as the window waits too


class SaveFile:
    """The file in which one game is saved.

    If another program has changed the file meanwhile, it is left alone, and the game is saved in a
    copy.
    """

    def __init__(self, games: SavedGames, name: str, content: bytes | None = None) -> None:
        self.path = games.folder / name
        self._games = games
        self._content = content
        self._saved: Record | None = None
        self._written: Record | None = None

    @property
    def is_copy(self) -> bool:
        """Whether the game was begun as a copy of another."""
        return bool(names.COPY.fullmatch(self.path.name))

    @property
    def has_fixed_name(self) -> bool:
        """Whether the file was named by `fixed_name`, as only games dealt here are."""
        return bool(names.FIXED.fullmatch(self.path.name))

    @property
    def unwritten(self) -> Record | None:
        """The record that is waiting to be written to disk, or None if none is."""
        return None if self._saved is self._written else self._saved

    def result_key(self, record: Record) -> str | None:
        """Return the key of the game's result, or None for a copy of a finished game."""
        return names.result_key(self.path.name, record)

    def copy(self, key: str | None) -> SaveFile:
        """Return a new, unwritten file for a copy of the game, with this key for its result."""
        return SaveFile(self._games, names.copy_name(key))

    def save(self, record: Record, is_finished: bool) -> None:
        """Queue the record for writing, and return at once. A game not yet begun is not saved."""
        games = self._games
        if record.moves or record.redo or record.resigned:
            row = SavedGame(
                not is_finished, games.listing.next_recency(), int(time.time()), self.path.name
            )
            self._saved, games.in_play[row.name] = record, self
            games.listing.put(row)
            write = partial(self._write, record, row)
            games.writer.submit(self.path, write, key=self, rank=Rank.GAMES, waits=is_finished)

    def _write(self, record: Record, row: SavedGame) -> None:
        """Write the record and then its row in the list, on the writer's thread. Raises OSError."""
        if self.path.exists() and read_bytes(self.path) != self._content:
            self.path = self.path.with_name(names.copy_name(self.result_key(record)))
            self._games.writer.notices.tell(
                Message("This game was changed elsewhere, so it goes on here as a copy.")
            )
        write_whole(self.path, content := write_record(record).encode())
        self._content, self._written = content, record
        self._games.listing.keep(row._replace(name=self.path.name))


class Opened(NamedTuple):
    """A saved game that has been read: its row in the list, its record and its file."""

    saved: SavedGame
    record: Record
    file: SaveFile


class SavedGames:
    """The folder of saved games, including those not yet written. Use it from one thread."""

    def __init__(self, listing: Listing, writer: Writer) -> None:
        self.folder = listing.folder
        self.listing = listing
        self.deleted: dict[SavedGame, tuple[SavedGame, Path]] = {}
        """The games that can be restored, by the row shown: each one's stored row and path."""
        self.writer = writer
        self.in_play: WeakValueDictionary[str, SaveFile] = WeakValueDictionary()
        """The files that this window has saved, by name, for as long as anything uses them."""

    def refresh(self) -> None:
        """Update the list from the folder, and read the new files, or the latest few of many."""
        if self.listing.refresh([n for n, file in self.in_play.items() if file.unwritten]):
            unread = [name for name in self.listing.rows if name not in self.listing.known]
            for name in unread if len(unread) <= _FEW else unread[-_READ_OF_MANY:]:
                self.open(name)

    def count(self) -> int:
        return len(self.listing.rows)

    def page(self, start: int, size: int, also: Collection[SavedGame] = ()) -> list[SavedGame]:
        """Return `size` rows of the list from index `start`, with those of `also` sorted in."""
        return sorted((*self.listing.rows.values(), *also), reverse=True)[start : start + size]

    def latest_unfinished(self) -> Opened | None:
        """Open the unfinished game that was played last, or return None if there is none."""
        rows = sorted((row for row in self.listing.rows.values() if row.unfinished), reverse=True)
        games = (self.open(row.name) for row in rows)
        return next((game for game in games if game and game.saved.unfinished), None)

    def latest_finished(self, count: int) -> list[Path]:
        """Return the files of the games that ended last, without reading them."""
        self.refresh()
        rows = sorted(row for row in self.listing.rows.values() if not row.unfinished)
        return [self.folder / row.name for row in rows[-count:]]

    def setup_of(self, name: str) -> Record | None:
        """Return a saved game's record without its moves, which is far quicker than opening it."""
        if (file := self.in_play.get(name)) and (record := file.unwritten):
            return record.up_to(0)
        with suppress(OSError, RecordError):
            return read_setup(read_bytes(self.folder / name, _PATIENCE))
        return None

    def new_file(self, name: str = "") -> SaveFile:
        """Return a file for a new game. Nothing is written until a move is saved."""
        return SaveFile(self, name or names.new_name())

    def open(self, name: str) -> Opened | None:
        """Read the saved game of this name, or return None if it is gone or damaged.

        The player is told of a damaged one.
        """
        if (file := self.in_play.get(name)) and (record := file.unwritten):
            return Opened(self.listing.known[name], record, file)
        if os.path.isfile(path := self.folder / name):  # noqa: PTH113 (Path's own can raise)
            try:
                record, end = read_with_end(content := read_bytes(path, _PATIENCE))
                saved = self.listing.row_of(name)._replace(unfinished=not end.is_over)
                self.listing.note(saved)
                return Opened(saved, record, SaveFile(self, name, content))
            except (OSError, RecordError) as error:
                self.writer.notices.name_once(path, error)
        self.listing.rows.pop(name, None)
        return None

    def open_path(self, path: Path) -> Opened | None:
        """Read the game at this path if it is in the folder of saved games, or return None."""
        with suppress(OSError, ValueError):
            if path.suffix.lower() == names.SUFFIX and path.parent.samefile(self.folder):
                return self.open(path.name)
        return None

    def delete(self, saved: SavedGame) -> None:
        """Move a game to the folder of deleted games, or tell why that cannot be done."""
        self.writer.flush()  # or a write that is on its way would bring the file back
        try:
            if (game := self.open(saved.name)) and game.file.unwritten:
                raise OSError(0, Message("it is not saved yet"))
            binned = _move(self.folder / saved.name, self.folder.with_name("deleted") / saved.name)
            self.deleted[saved] = self.listing.forget(saved.name) or saved, binned
        except OSError as error:
            self.writer.notices.tell(
                Message("Cannot delete the game: {cause}.", cause=cause_of(error))
            )

    def restore(self, saved: SavedGame) -> None:
        """Bring back a game that this window deleted, or tell why that cannot be done."""
        row, binned = self.deleted[saved]
        try:
            self.listing.note(row._replace(name=_move(binned, self.folder / saved.name).name))
            del self.deleted[saved]
        except OSError as error:
            self.writer.notices.tell(
                Message("Cannot bring the game back: {cause}.", cause=cause_of(error))
            )


def _move(file: Path, target: Path) -> Path:
    """Move a file, under a new name if the target's is taken, and return where it went."""
    move(file, free := target.with_name(names.new_name()) if os.path.lexists(target) else target)
    return free
