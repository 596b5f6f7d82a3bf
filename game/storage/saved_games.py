"""The folder of games: finds, opens and deletes them, and reads only those that are asked for."""

from __future__ import annotations

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from ..rules import Record, RecordError
from ..rules.reader import read_setup, read_with_end
from ..system.causes import cause_of
from ..text import Message
from .disk import move, read_bytes
from .listing import Listing, SavedGame
from .names import SUFFIX, new_name
from .save_file import Folder, SaveFile
from .writer import Writer

_FEW = 100  # new files, which are all read at once, in a fifth of a second
_READ_OF_MANY = 4
_PATIENCE = 0.1  # seconds for a busy file, as the window waits too


class Opened(NamedTuple):
    saved: SavedGame
    record: Record
    file: SaveFile


class SavedGames:
    """The games as this window sees them, unwritten ones included. Use it from one thread."""

    def __init__(self, listing: Listing, writer: Writer) -> None:
        self.folder = listing.folder
        self.listing = listing
        self.deleted: dict[SavedGame, tuple[SavedGame, Path]] = {}
        """The games deleted in this window, each with the entry and the path to restore it from."""
        self._files = Folder(listing, writer, WeakValueDictionary())

    def refresh(self) -> None:
        """Look for what others have changed, and read the new files, or the latest of many."""
        if self.listing.refresh([n for n, file in self._files.in_play.items() if file.unwritten]):
            unread = [name for name in self.listing.rows if name not in self.listing.known]
            for name in unread if len(unread) <= _FEW else unread[-_READ_OF_MANY:]:
                self.open(name)

    def count(self) -> int:
        return len(self.listing.rows)

    def page(self, start: int, size: int, also: Collection[SavedGame] = ()) -> list[SavedGame]:
        """Return a part of the list, counting some more rows in their places."""
        return sorted((*self.listing.rows.values(), *also), reverse=True)[start : start + size]

    def latest_unfinished(self) -> Opened | None:
        """Return the game for Continue."""
        rows = sorted((row for row in self.listing.rows.values() if row.unfinished), reverse=True)
        games = (self.open(row.name) for row in rows)
        return next((game for game in games if game and game.saved.unfinished), None)

    def latest_finished(self, count: int) -> list[Path]:
        """Return the files of the games that ended last, without reading them."""
        self.refresh()
        rows = sorted(row for row in self.listing.rows.values() if not row.unfinished)
        return [self.folder / row.name for row in rows[-count:]]

    def setup_of(self, name: str) -> Record | None:
        """Return a game without its moves, which is far quicker than opening it."""
        if (file := self._files.in_play.get(name)) and (record := file.unwritten):
            return record.up_to(0)
        with suppress(OSError, RecordError):
            return read_setup(read_bytes(self.folder / name, _PATIENCE))
        return None

    def new_file(self, name: str = "") -> SaveFile:
        """Return a place for a new game, which has no file until a move is saved."""
        return SaveFile(self._files, name or new_name())

    def open(self, name: str) -> Opened | None:
        """Return the game as it is now. None if it is gone, or damaged, which gives a notice."""
        if (file := self._files.in_play.get(name)) and (record := file.unwritten):
            return Opened(self.listing.known[name], record, file)
        if os.path.isfile(path := self.folder / name):  # noqa: PTH113 (Path's own can raise)
            try:
                record, end = read_with_end(content := read_bytes(path, _PATIENCE))
                saved = self.listing.note(
                    self.listing.row_of(name)._replace(unfinished=not end.is_over)
                )
                return Opened(saved, record, SaveFile(self._files, name, content))
            except (OSError, RecordError) as error:
                self._files.writer.notices.name_once(path, error)
        self.listing.rows.pop(name, None)
        return None

    def open_path(self, path: Path) -> Opened | None:
        """Return the game in this file, if that is one of ours."""
        with suppress(OSError, ValueError):
            if path.suffix.lower() == SUFFIX and path.parent.samefile(self.folder):
                return self.open(path.name)
        return None

    def delete(self, saved: SavedGame) -> None:
        """Move a game to the folder of deleted games, or tell why that cannot be done."""
        self._files.writer.flush()  # or a write that is on its way would bring the file back
        try:
            if (game := self.open(saved.name)) and game.file.unwritten:
                raise OSError(0, Message("it is not saved yet"))
            binned = _move(self.folder / saved.name, self.folder.with_name("deleted") / saved.name)
            self.deleted[saved] = self.listing.forget(saved.name) or saved, binned
        except OSError as error:
            self._files.writer.notices.tell(
                Message("Cannot delete the game: {cause}.", cause=cause_of(error))
            )

    def restore(self, saved: SavedGame) -> None:
        """Bring back a game that this window deleted, or tell why that cannot be done."""
        row, binned = self.deleted[saved]
        try:
            self.listing.note(row._replace(name=_move(binned, self.folder / saved.name).name))
            del self.deleted[saved]
        except OSError as error:
            self._files.writer.notices.tell(
                Message("Cannot bring the game back: {cause}.", cause=cause_of(error))
            )


def _move(file: Path, target: Path) -> Path:
    """Move a file, under a new name if the target's is taken, and return where it went."""
    move(file, free := target.with_name(new_name()) if os.path.lexists(target) else target)
    return free
