"""A JSON file with a backup to recover from, as used for the progress and the arcade runs."""

from __future__ import annotations

import threading
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile
from pathlib import Path
from typing import Generic

from .disk import Change, set_aside, stamp, write_whole
from .recovery import FileCopy, FileHealth, Findings, Format, Value, backup_of, examine
from .writer import Rank, Writer


class BackedUpFile(Generic[Value]):
    """A value that is kept in a JSON file and in a backup, and is shared between windows.

    Each change is made to `value` at once, and again to whatever the file holds when it is written.
    So two windows add to each other's changes.
    """

    def __init__(self, home: Path, form: Format[Value], rank: Rank, writer: Writer) -> None:
        self._path = home / f"{form.name}.json"
        self._format = form
        self._rank = rank
        self._writer = writer
        self._unwritten: list[Callable[[Value], Value]] = []
        self._guard = threading.Lock()
        """A lock for the attributes below, which the writer's thread uses too."""
        self._in_use = self._path
        """The path in use: that of the file itself, or of its stand-in."""
        self._known: FileCopy[Value] | None = None
        self._stamps: list[object] = [None, None]
        self._repair: Findings[Value] | None = None
        self.value: Value = form.read({})[0]
        self.refresh()

    def refresh(self) -> None:
        """Read the file again if another window has changed it, and queue any repair."""
        # While a write is under way, do nothing rather than make the window wait.
        if self._guard.acquire(blocking=False):
            try:
                with suppress(OSError):
                    self._load()
                self.value = self._after(self._unwritten)
                if self._repair:
                    self.mend()
            finally:
                self._guard.release()

    def update(self, change: Callable[[Value], Value]) -> None:
        """Apply a function to the value, and queue a write if that changed it."""
        if self._take(change):
            write = partial(self._write, {*self._unwritten})
            self._writer.submit(self._path, write, key=self, rank=self._rank, waits=True)

    def keep_copy(self) -> None:
        """Queue a copy of the present value for `set-aside/`, ahead of any later change."""
        copy = partial(set_aside, self._path, self._format.encoded(self.value))
        self._writer.submit(self._path, copy, rank=self._rank)

    def take_over(self, change: Change, then: Callable[[], None]) -> None:
        """Add data from another file by changing the JSON, and call `then` once it is written.

        Only then is it safe to delete the data from the other file.
        """
        self._take(lambda value: self._format.read(change(self._format.write(value)))[0])
        self._writer.submit(
            self._path, partial(self._write, {*self._unwritten}, then), quietly=True
        )

    def mend(self) -> None:
        """Queue a repair of the file and its backup, if either needs one.

        A failure is not reported, as the next write tries again.
        """
        self._writer.submit(self._path, partial(self._write, ()), quietly=True)

    def _take(self, change: Callable[[Value], Value]) -> bool:
        """Apply a change to the value and keep it for writing. Return whether it had any effect."""
        before, self.value = self.value, change(self.value)
        if has_changed := self.value != before:
            self._unwritten.append(change)
        return has_changed

    def _after(self, changes: list[Callable[[Value], Value]]) -> Value:
        """Return the value on disk with these changes applied."""
        start = self._known.value if self._known else self._format.read({})[0]
        return reduce(lambda value, change: change(value), changes, start)

    def _write(self, due: Container[object], then: Callable[[], None] = lambda: None) -> None:
        """Write the changes that are `due`, make any repair, and call `then`.

        A later change is left for later, as it may have to wait for another file.
        """
        with self._guard:
            self._load()
            changes = [*takewhile(due.__contains__, self._unwritten)]
            if changes or self._repair:
                self._store(self._after(changes), len(changes))
        then()

    def _store(self, value: Value, changes: int) -> None:
        """Write a value to the file and its backup, after setting aside what a repair replaces.

        `changes` is how many of the unwritten changes the value includes.
        """
        path, repair, content = self._in_use, self._repair, self._format.encoded(value)
        for copy in repair.to_set_aside if repair else ():
            set_aside(copy.path, copy.content)
        for joined in (stand_ins := repair.stand_ins[::-1] if repair else []):
            # Overwrite each stand-in first, so that it is not counted twice if a kill leaves it.
            with suppress(OSError):
                write_whole(joined, content)
        write_whole(path, content)
        self._known, self._repair = (
            FileCopy(path, FileHealth.WHOLE, value, self._format.version),
            None,
        )
        del self._unwritten[:changes]
        self._stamps = [None, stamp(backup_of(path))]  # if the backup fails, read both again
        with suppress(OSError):
            write_whole(backup_of(path), content)
            for joined in stand_ins:
                backup_of(joined).unlink(missing_ok=True)
                joined.unlink()
            self._stamps = [stamp(path), stamp(backup_of(path))]

    def _load(self) -> None:
        """Read the file and its backup, if either has changed since last time. Raises OSError."""
        stamps = [stamp(self._in_use), stamp(backup_of(self._in_use))]
        if stamps != self._stamps:
            is_backup_news, notices = stamps[1] != self._stamps[1], self._writer.notices
            found = examine(self._in_use, self._format, self._known, is_backup_news, notices)
            if found.needs_repair or found.best.health is FileHealth.WHOLE:
                self._known = replace(found.best, health=FileHealth.WHOLE)
            self._in_use, self._stamps = found.path, stamps
            self._repair = found if found.needs_repair else None
