"""The thread that does all the writing, so that the window never waits for the disk."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from enum import IntEnum, auto
from pathlib import Path
from typing import NamedTuple

from ..system.causes import cause_of
from ..system.locks import locked
from ..text import Message
from .notices import Notices

RETRY_SECONDS = 2.0
LOCK = ".lock"
LOCK_PATIENCE = 2.0
_FLUSH_PATIENCE = 10.0


class Rank(IntEnum):
    """The order in which the files are written when a game ends.

    With this order, whichever write is the first to fail, the game can be ended again and counts
    once.
    """

    BEFORE_GAMES = auto()
    GAMES = auto()
    AFTER_GAMES = auto()


class _Task(NamedTuple):
    """A queued piece of work on one file. `Writer.submit` explains its fields."""

    subject: Path
    work: Callable[[], None]
    quietly: bool
    rank: Rank
    waits: bool

    def is_held_by(self, failed: _Task) -> bool:
        """Return whether this task must wait because another has failed."""
        return failed.subject == self.subject or (self.waits and failed.rank < self.rank)


class Writer:
    """A thread that does queued writes in order of rank, and retries any that fail.

    It holds the folder's lock for each, so that only one window writes at a time.
    """

    def __init__(self, home: Path, notices: Notices) -> None:
        self.outages = 0
        """The number of times that saving has begun to fail."""
        self._home = home
        self.notices = notices
        self._tasks: dict[Hashable, _Task] = {}
        self._change = threading.Condition()
        self._asked = self._answered = 0
        self._failing = self.is_closed = False
        threading.Thread(target=self._run, name="writer", daemon=True).start()

    def submit(
        self,
        subject: Path,
        work: Callable[[], None],
        *,
        key: Hashable = None,
        quietly: bool = False,
        rank: Rank = Rank.AFTER_GAMES,
        waits: bool = False,
    ) -> None:
        """Queue work on a file, in place of any with the same key that still waits.

        Work that is done `quietly` is tried only once, and a failure is not told. If it `waits`,
        it is not tried until all of an earlier rank are done.
        """
        with self._change:
            self._tasks.pop(key, None)
            self._tasks[key or object()] = _Task(subject, work, quietly, rank, waits)
            self._asked += 1
            self._change.notify_all()

    def flush(self) -> bool:
        """Try every queued task now, wait for that, and return whether everything is saved."""
        with self._change:
            self._asked += 1
            self._change.notify_all()
            # A task may ask for another, which is waited for too.
            is_done = self._change.wait_for(
                lambda: self._answered == self._asked or self.is_closed, _FLUSH_PATIENCE
            )
            return is_done and not self._failing

    def close(self) -> None:
        """Try every queued task once more, and stop the thread."""
        self.flush()
        with self._change:
            self.is_closed = True
            self._change.notify_all()

    def _run(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(
                    lambda: self._asked > self._answered or self.is_closed,
                    RETRY_SECONDS if self._tasks else None,
                )
                if self.is_closed:
                    return
                ticket, tasks, self._tasks = self._asked, self._tasks, {}
            left, error = self._attempt(tasks)
            self._report(error)
            with self._change:
                left = {key: task for key, task in left.items() if key not in self._tasks}
                self._tasks = left | self._tasks
                self._answered = ticket
                self._change.notify_all()

    def _attempt(
        self, tasks: dict[Hashable, _Task]
    ) -> tuple[dict[Hashable, _Task], OSError | None]:
        """Run the tasks, and return those still to be done and the last error.

        No task overtakes a failed one on the same file.
        """
        left: dict[Hashable, _Task] = {}
        failure = None
        for key, task in sorted(tasks.items(), key=lambda item: item[1].rank):
            if any(map(task.is_held_by, left.values())):
                left[key] = task
                continue
            try:
                with locked(self._home / LOCK, LOCK_PATIENCE):
                    task.work()
            except OSError as error:
                if not task.quietly:
                    left[key], failure = task, error
        return left, failure

    def _report(self, error: OSError | None) -> None:
        """Tell the player when saving begins to fail, and when it works again."""
        if error and not self._failing:
            self.outages += 1
            self.notices.tell(
                Message(
                    "Cannot save: {cause}. Play on; HexAgony will keep trying.",
                    cause=cause_of(error),
                )
            )
        elif self._failing and not error:
            self.notices.tell(Message("Saving works again, and everything is saved."))
        self._failing = error is not None
