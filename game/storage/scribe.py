"""The thread that does all the writing, so that the window never waits for the disk."""

from __future__ import annotations

import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..system.locks import locked
from .disk import cause_of

RETRY_SECONDS = 2.0
_LOCK_PATIENCE = 2.0
_FLUSH_PATIENCE = 10.0


class _Chore(NamedTuple):
    subject: Path
    work: Callable[[], None]
    matters: bool


class Scribe:
    """Does chores in order, one window at a time, and tries a failed one until it works."""

    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._home = home
        self._tell = tell
        self._chores: list[_Chore] = []
        self._change = threading.Condition()
        self._asked = self._answered = 0
        self._failing = self._closed = False
        threading.Thread(target=self._run, name="scribe", daemon=True).start()

    def ask(self, subject: Path, work: Callable[[], None], *, matters: bool = True) -> None:
        """Queue work on a file. If it does not matter, it is tried once and may fail unsaid."""
        chore = _Chore(subject, work, matters)
        with self._change:
            if chore not in self._chores:
                self._chores.append(chore)
            self._asked += 1
            self._change.notify_all()

    def flush(self) -> bool:
        """Try every chore now, and say whether all that matter are done."""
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
                    RETRY_SECONDS if self._chores else None,
                )
                if self._closed:
                    return
                ticket, chores, self._chores = self._asked, self._chores, []
            left, fault = self._attempt(chores)
            self._report(fault)
            with self._change:
                self._chores = left + [chore for chore in self._chores if chore not in left]
                self._answered = ticket
                self._change.notify_all()

    def _attempt(self, chores: list[_Chore]) -> tuple[list[_Chore], OSError | None]:
        """The chores that are left, and why. None overtakes a failed one on the same file."""
        left: list[_Chore] = []
        fault = None
        for chore in chores:
            if any(failed.subject == chore.subject for failed in left):
                left.append(chore)
                continue
            try:
                with locked(self._home / ".lock", _LOCK_PATIENCE):
                    chore.work()
            except OSError as error:
                if chore.matters:
                    left.append(chore)
                    fault = error
        return left, fault

    def _report(self, fault: OSError | None) -> None:
        if fault and not self._failing:
            self._tell(f"Cannot save: {cause_of(fault)}. Play on; HexAgony will keep trying.")
        elif self._failing and not fault:
            self._tell("Saving works again, and everything is saved.")
        self._failing = fault is not None
