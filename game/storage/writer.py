"""The thread that does all the writing, so that the window never waits for the disk."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from ..system.causes import cause_of
from ..system.locks import locked
from ..text import Message

RETRY_SECONDS = 2.0
_LOCK_PATIENCE = 2.0
_FLUSH_PATIENCE = 10.0

GiveUp = Callable[[OSError], None]


def ignore(error: OSError) -> None:
    """For a write whose loss costs the player nothing."""


class _Task(NamedTuple):
    subject: Path
    work: Callable[[], None]
    give_up: GiveUp | None


class Writer:
    """Does tasks in order, one window at a time, and tries a failed one until it works."""

    def __init__(self, home: Path, tell: Callable[[Message], None]) -> None:
        self.outages = 0
        """How often saving has begun to fail."""
        self._home = home
        self._tell = tell
        self._tasks: dict[Hashable, _Task] = {}
        self._change = threading.Condition()
        self._asked = self._answered = 0
        self._failing = self._closed = False
        threading.Thread(target=self._run, name="writer", daemon=True).start()

    def submit(
        self,
        subject: Path,
        work: Callable[[], None],
        *,
        key: Hashable = None,
        give_up: GiveUp | None = None,
    ) -> None:
        """Queue work on a file, in place of any with the same key that still waits.

        With `give_up` it is tried only once, and that hears of a failure.
        """
        with self._change:
            self._tasks.pop(key, None)
            self._tasks[key or object()] = _Task(subject, work, give_up)
            self._asked += 1
            self._change.notify_all()

    def flush(self) -> bool:
        """Try every task now, and say whether nothing is left unsaved."""
        with self._change:
            self._asked += 1
            ticket = self._asked
            self._change.notify_all()
            self._change.wait_for(lambda: self._answered >= ticket or self._closed, _FLUSH_PATIENCE)
            return (self._answered >= ticket or self._closed) and not self._failing

    def close(self) -> None:
        self.flush()
        with self._change:
            self._closed = True
            self._change.notify_all()

    def _run(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(
                    lambda: self._asked > self._answered or self._closed,
                    RETRY_SECONDS if self._tasks else None,
                )
                if self._closed:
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
        """The tasks that are left, and why. None overtakes a failed one on the same file."""
        left: dict[Hashable, _Task] = {}
        failure = None
        for key, task in tasks.items():
            if any(failed.subject == task.subject for failed in left.values()):
                left[key] = task
                continue
            try:
                with locked(self._home / ".lock", _LOCK_PATIENCE):
                    task.work()
            except OSError as error:
                if task.give_up:
                    task.give_up(error)
                else:
                    left[key], failure = task, error
        return left, failure

    def _report(self, error: OSError | None) -> None:
        if error and not self._failing:
            self.outages += 1
            self._tell(
                Message(
                    "Cannot save: {cause}. Play on; HexAgony will keep trying.",
                    cause=cause_of(error),
                )
            )
        elif self._failing and not error:
            self._tell(Message("Saving works again, and everything is saved."))
        self._failing = error is not None
