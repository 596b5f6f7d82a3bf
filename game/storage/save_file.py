"""The file of one game in play."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..rules import Record, write_record
from .catalogue import SUFFIX, Catalogue, Entry, State
from .disk import read_bytes, write_whole
from .scribe import Scribe


def fresh_path(folder: Path) -> Path:
    """A name made of the time and of chance, so that neither a player nor a window picks it."""
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"


class Unwritten(NamedTuple):
    record: Record
    modified_ns: int


class SaveFile:
    """Replaces only what it read or wrote itself. If the file has changed, it moves to another."""

    def __init__(
        self,
        catalogue: Catalogue,
        scribe: Scribe,
        tell: Callable[[str], None],
        path: Path | None = None,
        content: bytes | None = None,
    ) -> None:
        self.path = path
        """None until there is a move to save."""
        self.unwritten: Unwritten | None = None
        self._catalogue = catalogue
        self._scribe = scribe
        self._tell = tell
        self._content = content
        self._guard = threading.Lock()

    def save(self, record: Record) -> None:
        """Returns at once. A game in which no tile was ever laid leaves no file."""
        if not record.moves and not record.redo:
            return
        with self._guard:
            self.path = self.path or fresh_path(self._catalogue.folder)
            self.unwritten = Unwritten(record, time.time_ns())
        self._scribe.ask(self.path, self._write)

    def _write(self) -> None:
        if (unwritten := self.unwritten) is None or self.path is None:
            return
        if self._was_changed_elsewhere(self.path):
            self.path = fresh_path(self._catalogue.folder)
            self._tell("This game was changed elsewhere, so it goes on here as a copy.")
        content = write_record(unwritten.record).encode()
        write_whole(self.path, content, unwritten.modified_ns)
        self._content = content
        self._catalogue.note(Entry.of(self.path), state_of(unwritten.record))
        with self._guard:
            if self.unwritten is unwritten:
                self.unwritten = None

    def _was_changed_elsewhere(self, path: Path) -> bool:
        try:
            return read_bytes(path) != self._content
        except FileNotFoundError:
            return False


def state_of(record: Record) -> State:
    return State.FINISHED if record.position().is_over else State.UNFINISHED
