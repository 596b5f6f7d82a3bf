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

from ..rules import Record, RecordError
from ..rules.reader import read_with_end
from ..system.busy import is_busy, patiently
from .disk import read_bytes
from .index import Index, Stamp, State
from .names import SUFFIX
from .notices import Notices, unusable

_SMALL_FOLDER = 400  # files, which are listed in a few milliseconds
_BATCH = 50  # rows at a time, as the window may be waiting for the index
_READ_AT_ONCE = 4
_HEAD_START = 0.2  # seconds for the window, which has just opened or changed its scene
_REST_PER_WORK = 3  # a replay holds the interpreter, so it gets a quarter of the time
_READING_PER_LISTING = 10
_REPORT_EVERY = 1.0
_WINDOW_PATIENCE = 0.03  # seconds for a busy file, which is then left to the thread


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
        self._is_large = self._listing_due = self._reading_due = False
        self._refreshed_at = 0.0
        self._stopped = threading.Event()

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def refresh(self) -> None:
        """List a small folder now, and read its latest new files. The thread does the rest."""
        self._refreshed_at, self._index.was_lost = time.monotonic(), False
        is_listed = not self._is_large and self._list(_SMALL_FOLDER) and not self._index.was_lost
        for saved in self._index.latest_unread(_READ_AT_ONCE if is_listed else 0):
            self.read(saved.name)
        if not is_listed or self._index.latest_unread(1):
            self._set_to_work(must_list=not is_listed)

    def read(self, name: str) -> Found | None:
        """Read a file through the rules, and note what it is. A damaged one is named."""
        path = self._folder / name
        can_wait = threading.current_thread() is self._thread
        patience = None if can_wait else _WINDOW_PATIENCE
        try:
            stamp = patiently(lambda: Stamp.of(path), patience)
        except OSError:
            self._index.forget([name])
            return None
        try:
            content = read_bytes(path, patience)
            record, end = read_with_end(content)
        except FileNotFoundError:
            self._index.forget([name])
        except (OSError, RecordError) as error:
            if is_busy(error) and not can_wait:
                self._index.put_unread([stamp])
                self._set_to_work(must_list=False)
            else:
                self._index.put_unread([stamp], State.DAMAGED)
                self._notices.name_once(path, unusable(path, error))
        else:
            # Version 1.0 saved a finished game as it stood after an undo, so the redo counts too.
            if not self._index.has_read(stamp):
                self._index.put(stamp, record, end.is_over)
            return Found(record, content, stamp, end.is_over)
        return None

    def stop(self) -> None:
        self._stopped.set()
        if thread := self._thread:
            thread.join(timeout=1)

    def _set_to_work(self, must_list: bool) -> None:
        with self._guard:
            self._listing_due |= must_list
            self._reading_due = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="indexer", daemon=True)
                self._thread.start()

    def _run(self) -> None:
        while self._has_work():
            began = time.monotonic()
            if self._listing_due and not self._stopped.wait(_HEAD_START):
                self._listing_due = False
                self._list()
                self._wake()
            # Or a player who keeps opening the menu would keep it listing for ever.
            self._read_for(_READING_PER_LISTING * (time.monotonic() - began))
            self._wake()
        self._wake()

    def _has_work(self) -> bool:
        with self._guard:
            if self._stopped.is_set() or not (self._listing_due or self._reading_due):
                self._thread = None
            self._reading_due = False
            return self._thread is not None

    def _read_for(self, seconds: float) -> None:
        """So long at least, and then until another listing is due or all are read."""
        start = reported = time.monotonic()
        while unread := self._index.latest_unread(1):
            began = time.thread_time()
            self.read(unread[0].name)
            rest, now = (time.thread_time() - began) * _REST_PER_WORK, time.monotonic()
            rest = max(rest, self._refreshed_at + _HEAD_START - now)
            if self._stopped.wait(rest) or (self._listing_due and now > start + seconds):
                return
            if now > reported + _REPORT_EVERY:
                reported = now
                self._wake()

    def _list(self, limit: int | None = None) -> bool:
        """Note which files are new, changed or gone. Returns False if there are too many.

        Only the thread lists without a limit, and it rests between batches.
        """
        rest = 0 if limit else 0.001
        # The index goes first, so that a game saved meanwhile does not seem to be gone.
        known = {stamp.name: stamp[1:] for stamp in islice(self._indexed(rest), limit)}
        if len(known) == limit:
            return False
        files = {stamp.name: stamp[1:] for stamp in islice(self._on_disk(), limit)}
        self._is_large = len(files) >= _SMALL_FOLDER
        if len(files) == limit:
            return False
        news = (Stamp(name, *now) for name, now in files.items() if known.get(name) != now)
        gone = (
            name
            for name in known
            if name not in files and not os.access(self._folder / name, os.F_OK)
        )
        while batch := [*islice(news, _BATCH)]:
            self._index.put_unread(batch)
            if self._stopped.wait(rest):
                return False
        while names := [*islice(gone, _BATCH)]:
            self._index.forget(names)
            if self._stopped.wait(rest):
                return False
        return True

    def _indexed(self, rest: float) -> Iterator[Stamp]:
        after = ""
        while (stamps := self._index.stamps(after, _BATCH)) and not self._stopped.wait(rest):
            yield from stamps
            after = stamps[-1].name

    def _on_disk(self) -> Iterator[Stamp]:
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                # macOS keeps a file's Finder data under its name, with "._" in front.
                if file.name.lower().endswith(SUFFIX) and not file.name.startswith("._"):
                    with suppress(OSError):
                        if file.is_file():
                            yield Stamp.of(file)
