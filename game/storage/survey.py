"""Finds out, without holding up the window, which files new to the folder are finished games."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..rules import TILE_COUNT
from .catalogue import Catalogue, Entry, State
from .disk import read_bytes

_FACE = re.compile(rb":[RWB]{6}\b")
_REST_PER_WORK = 3  # a replay holds the interpreter, so it gets a quarter of the time
_REPORT_EVERY = 1.0


class Survey:
    """A thread that lives while there are files to look at, the newest first."""

    def __init__(
        self,
        catalogue: Catalogue,
        examine: Callable[[Entry], object],
        wake: Callable[[], None],
        done: Callable[[], None],
    ) -> None:
        self._catalogue = catalogue
        self._examine = examine
        self._wake = wake
        self._done = done
        self._guard = threading.Lock()
        self._wanted: list[Entry] = []
        self._thread: threading.Thread | None = None
        self._stopped = threading.Event()

    def look_at(self, entries: list[Entry]) -> None:
        """Take up those of the entries that the catalogue does not know."""
        with self._guard:
            self._wanted = list(filter(self._is_due, entries))
            if self._wanted and self._thread is None:
                self._thread = threading.Thread(target=self._run, name="survey", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if thread := self._thread:
            thread.join(timeout=1)

    def _run(self) -> None:
        while entries := self._take_wanted():
            for entry in entries:
                if self._is_due(entry) and _has_every_tile(self._catalogue.folder / entry.name):
                    self._catalogue.note(entry, State.FINISHED)
            self._replay(entries)

    def _replay(self, entries: list[Entry]) -> None:
        reported = time.monotonic()
        for entry in filter(self._is_due, entries):
            began = time.monotonic()
            self._examine(entry)
            self._stopped.wait((time.monotonic() - began) * _REST_PER_WORK)
            if began - reported > _REPORT_EVERY:
                reported = began
                self._wake()
        if not self._stopped.is_set():
            self._wake()
            self._done()

    def _take_wanted(self) -> list[Entry]:
        with self._guard:
            entries, self._wanted = list(filter(self._is_due, self._wanted)), []
            if not entries:
                self._thread = None
            return entries

    def _is_due(self, entry: Entry) -> bool:
        return not self._stopped.is_set() and self._catalogue.state(entry) is None


def _has_every_tile(path: Path) -> bool:
    """Most finished games use every tile, and counting is far quicker than replaying.

    It only sorts the list: a game that is shown or opened is replayed through the rules.
    """
    with suppress(OSError):
        head, _, moves = read_bytes(path).partition(b"\nMoves:")
        seats = head.count(b"\nSeat:")
        return seats >= 2 and b"#" not in moves and len(_FACE.findall(moves)) == TILE_COUNT + seats
    return False
