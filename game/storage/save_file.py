"""The file of one game in play."""

from __future__ import annotations

import time
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from ..rules import Record, write_record
from ..text import Message
from . import names
from .disk import read_bytes, write_whole
from .listing import Listing, SavedGame
from .writer import Rank, Writer


class SaveFile:
    """Saves a game. It replaces only what it read or wrote itself, and else goes on in a copy."""

    def __init__(self, folder: Folder, name: str, content: bytes | None = None) -> None:
        self.path = folder.listing.folder / name
        self._folder = folder
        self._content = content
        self._saved: Record | None = None
        self._written: Record | None = None

    @property
    def is_copy(self) -> bool:
        return bool(names.COPY.fullmatch(self.path.name))

    @property
    def has_fixed_name(self) -> bool:
        """Whether its name is from `fixed_name`, which only games dealt here have."""
        return bool(names.FIXED.fullmatch(self.path.name))

    @property
    def unwritten(self) -> Record | None:
        """The record that is saved but not on disk yet, if there is one."""
        return None if self._saved is self._written else self._saved

    def result_key(self, record: Record) -> str | None:
        """Return the key that a game shares with its copies. A copy of a finished game has none."""
        return names.result_key(self.path.name, record)

    def copy(self, key: str | None) -> SaveFile:
        """Return a place for a copy with this result's key. It has no file until it is saved."""
        return SaveFile(self._folder, names.copy_name(key))

    def save(self, record: Record, is_finished: bool) -> None:
        """Have the record written, and return at once. A game that never began leaves no file."""
        if record.moves or record.redo or record.resigned:
            listing, writer, in_play = self._folder
            row = SavedGame(
                not is_finished, listing.next_recency(), int(time.time()), self.path.name
            )
            self._saved, in_play[row.name] = record, self
            listing.put(row)
            write = partial(self._write, record, row)
            writer.submit(self.path, write, key=self, rank=Rank.GAMES, waits=is_finished)

    def _write(self, record: Record, row: SavedGame) -> None:
        """Write the record and then its row, on the writer's thread. Raises OSError."""
        if self.path.exists() and read_bytes(self.path) != self._content:
            self.path = self.path.with_name(names.copy_name(self.result_key(record)))
            self._folder.writer.notices.tell(
                Message("This game was changed elsewhere, so it goes on here as a copy.")
            )
        write_whole(self.path, content := write_record(record).encode())
        self._content, self._written = content, record
        self._folder.listing.keep(row._replace(name=self.path.name))


class Folder(NamedTuple):
    """The folder of saved games, as each `SaveFile` needs it to write and list itself."""

    listing: Listing
    writer: Writer
    in_play: WeakValueDictionary[str, SaveFile]
    """The files that this window has saved, by name, for as long as anything still uses them."""
