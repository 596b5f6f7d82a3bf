"""A JSON file of what players have earned, with a second copy to recover from."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from typing import Generic

from .disk import set_aside, write_whole
from .notices import Notices, recovered, unusable
from .recovery import Copy, Findings, Format, State, Value, backup_of, examine
from .writer import Rank, Writer, ignore


class BackedUpFile(Generic[Value]):
    """Each change is made to `value` at once, and again to whatever the file holds when it is
    written, so that windows add to each other."""

    def __init__(
        self, home: Path, form: Format[Value], rank: Rank, writer: Writer, notices: Notices
    ) -> None:
        self._path = home / f"{form.name}.json"
        self._format = form
        self._rank = rank
        self._writer = writer
        self._notices = notices
        self._unwritten: list[Callable[[Value], Value]] = []
        self._asked = self._written = 0
        self._guard = threading.Lock()
        """For what follows, which the writer's thread uses too."""
        self._in_use = self._path
        """The file itself, or its stand-in."""
        self._known: Copy[Value] | None = None
        self._stamps: list[object] = [None, None]
        self._repair: Findings[Value] | None = None
        self.value: Value = form.read({})[0]
        self.refresh()

    def refresh(self) -> None:
        """Take in what another window has written, and have any damage mended."""
        if self._guard.acquire(blocking=False):  # or a write is under way, which must not be felt
            try:
                with suppress(OSError):
                    self._load()
                self.value = self._after(self._unwritten)
                if self._repair:
                    self.mend()
            finally:
                self._guard.release()

    def update(self, change: Callable[[Value], Value]) -> None:
        if self._take(change):
            write = partial(self._write, self._asked)
            self._writer.submit(self._path, write, key=self, rank=self._rank, waits=True)

    def take_over(self, change: Callable[[Value], Value], then: Callable[[], None]) -> None:
        """For what is safe elsewhere until `then` is called, so a failure is not worth a word."""
        self._take(change)
        self._writer.submit(self._path, partial(self._write, self._asked, then), give_up=ignore)

    def mend(self) -> None:
        """Have both copies made whole, if they are not. A failure is left to the next write."""
        self._writer.submit(self._path, partial(self._write, 0), give_up=ignore)

    def _take(self, change: Callable[[Value], Value]) -> bool:
        before, self.value = self.value, change(self.value)
        if has_changed := self.value != before:
            self._unwritten.append(change)
            self._asked += 1
        return has_changed

    def _after(self, changes: list[Callable[[Value], Value]]) -> Value:
        start = self._known.value if self._known else self._format.read({})[0]
        return reduce(lambda value, change: change(value), changes, start)

    def _write(self, up_to: int, then: Callable[[], None] = lambda: None) -> None:
        """Only so many changes, as a later one may have to wait for another file."""
        with self._guard:
            self._load()
            changes = self._unwritten[: max(up_to - self._written, 0)]
            if changes or self._repair:
                self._store(self._after(changes), len(changes))
        then()

    def _store(self, value: Value, changes: int) -> None:
        path, repair, content = self._in_use, self._repair, self._format.encoded(value)
        for copy in repair.to_set_aside if repair else ():
            set_aside(copy.path, copy.content)
        write_whole(path, content)
        self._known, self._repair = Copy(path, State.WHOLE, value), None
        self._written += changes
        del self._unwritten[:changes]
        self._stamps = [None, _stamp(backup_of(path))]  # so that a failure is noticed later
        with suppress(OSError):
            write_whole(backup_of(path), content)
            for copy in reversed(repair.joined) if repair else ():
                if copy.path != path:
                    backup_of(copy.path).unlink(missing_ok=True)
                    copy.path.unlink()
            self._stamps = [_stamp(path), _stamp(backup_of(path))]

    def _load(self) -> None:
        """Read the files, unless they are as we left them. Raises OSError."""
        stamps = [_stamp(self._in_use), _stamp(backup_of(self._in_use))]
        if stamps == self._stamps:
            return
        found = examine(self._in_use, self._format, self._known, stamps[1] != self._stamps[1])
        for copy in found.passed_over:
            assert copy.error
            self._notices.name_once(copy.path, unusable(copy.path, copy.error))
        if found.is_main_lost:
            self._tell_of_loss(found)
        if found.best.state >= State.DAMAGED or found.joined:
            self._known = Copy(found.best.path, State.WHOLE, found.value)
        self._in_use, self._stamps = found.main.path, stamps
        self._repair = found if found.needs_repair else None

    def _tell_of_loss(self, found: Findings[Value]) -> None:
        path, is_gone = found.main.path, found.main.state is State.MISSING
        if not self._writer.is_closed:
            self._notices.tell(recovered(path, is_gone, found.best.state >= State.READABLE))
        elif not is_gone:
            self._notices.tell(unusable(path, ValueError()))


def _stamp(path: Path) -> object:
    """It differs once the file has been changed or replaced."""
    try:
        status = path.stat()
    except OSError as error:
        return error.errno
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
