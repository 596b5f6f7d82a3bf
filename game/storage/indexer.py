"""Keeps the index true to the folder of games, without holding up the window."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..rules import Record, RecordError, read_record
from .disk import read_bytes
from .index import Index, Stamp, State, setup_of
from .names import SUFFIX
from .notices import Notices, unusable

_BATCH = 400
"""Files. So many are listed and noted in a few milliseconds."""
_HEAD_START = 0.2  # seconds for the window, which has just opened or changed its scene
_REST_PER_WORK = 3  # a replay holds the interpreter, so it gets a quarter of the time
_REPORT_EVERY = 1.0


class Found(NamedTuple):
    record: Record
    content: bytes
    stamp: Stamp
    finished: bool


class Indexer:
    """Its thread lives while there are files to list or to read, the latest first."""

    def __init__(
        self, folder: Path, index: Index, notices: Notices, wake: Callable[[], None]
    ) -> None:
        self._folder = folder
        self._index = index
        self._notices = notices
        self._wake = wake
        self._guard = threading.Lock()
        self._thread: threading.Thread | None = None
        self._listing_due = self._reading_due = False
        self._stopped = threading.Event()

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def refresh(self, reads: int) -> None:
        """List a small folder now, and read so many new files. The thread does the rest."""
        self._index.was_lost = False
        is_small = self._list(limit=_BATCH)
        for saved in self._index.latest_unread(reads):
            self.read(saved.name)
        listing_due = not is_small or self._index.was_lost
        if listing_due or self._index.latest_unread(1):
            with self._guard:
                self._listing_due |= listing_due
                self._reading_due = True
                if self._thread is None:
                    self._thread = threading.Thread(target=self._run, name="indexer", daemon=True)
                    self._thread.start()

    def read(self, name: str) -> Found | None:
        """Read a file through the rules, and note what it is. A damaged one is named."""
        path = self._folder / name
        try:
            stamp = Stamp.of(path)
        except OSError:
            self._index.forget([name])
            return None
        try:
            content = read_bytes(path)
            record = read_record(content)
        except FileNotFoundError:
            self._index.forget([name])
        except (OSError, RecordError) as error:
            self._index.put_unread([stamp], State.DAMAGED)
            self._notices.name_once(path, unusable(path, error))
        else:
            found = Found(record, content, stamp, _is_finished(record))
            self._index.put(stamp, found.finished, setup_of(record))
            return found
        return None

    def stop(self) -> None:
        self._stopped.set()
        if thread := self._thread:
            thread.join(timeout=1)

    def _run(self) -> None:
        self._stopped.wait(_HEAD_START)
        while self._has_work():
            if self._listing_due:
                self._listing_due = False
                self._list()
                self._wake()
            self._read_for(_REPORT_EVERY)
            self._wake()
        self._wake()

    def _has_work(self) -> bool:
        with self._guard:
            if self._stopped.is_set() or not (self._listing_due or self._reading_due):
                self._thread = None
            self._reading_due = False
            return self._thread is not None

    def _read_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while unread := self._index.latest_unread(1):
            began = time.thread_time()
            self.read(unread[0].name)
            rest = (time.thread_time() - began) * _REST_PER_WORK
            if self._stopped.wait(rest) or time.monotonic() > end:
                self._reading_due = True
                return

    def _list(self, limit: int | None = None) -> bool:
        """Note which files are new, changed or gone. Returns False if there are too many."""
        # The index goes first, so that a game saved meanwhile does not seem to be gone.
        known = {stamp.name: stamp for stamp in islice(self._indexed(), limit)}
        news: list[Stamp] = []
        count = len(known)
        if count != limit:
            count = 0
            for count, stamp in enumerate(islice(self._on_disk(), limit), 1):  # noqa: B007
                if known.pop(stamp.name, None) != stamp:
                    news.append(stamp)
        if count == limit:
            return False
        gone = [name for name in known if not os.path.exists(self._folder / name)]  # noqa: PTH110
        for start in range(0, max(len(news), len(gone)), _BATCH):
            if start and self._stopped.wait(0.005):  # the window may be waiting for the index
                break
            self._index.put_unread(news[start : start + _BATCH])
            self._index.forget(gone[start : start + _BATCH])
        return True

    def _indexed(self) -> Iterator[Stamp]:
        stamps = self._index.stamps("", _BATCH)
        while stamps:
            yield from stamps
            if len(stamps) < _BATCH or self._stopped.wait(0.001):
                return
            stamps = self._index.stamps(stamps[-1].name, _BATCH)

    def _on_disk(self) -> Iterator[Stamp]:
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                # macOS keeps a file's Finder data under its name, with "._" in front.
                if file.name.lower().endswith(SUFFIX) and not file.name.startswith("._"):
                    with suppress(OSError):
                        if file.is_file():
                            yield Stamp.of(file)


def _is_finished(record: Record) -> bool:
    """Version 1.0 saved a finished game as it stood after an undo, so the redo counts too."""
    turns = record.replay(record.moves + record.redo)
    return bool(turns) and turns[-1].after.is_over
