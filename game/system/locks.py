"""A lock between programs, which the system lets go of even if its holder is killed."""

from __future__ import annotations

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..text import Message
from .busy import patiently

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(path: Path, patience: float) -> Iterator[int]:
    """Hold the lock file and give its descriptor, after some seconds at most. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + patience
    with patiently(lambda: path.open("ab")) as file:
        while _is_held_elsewhere(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, Message("another HexAgony is using the folder"))
            time.sleep(0.01)
        yield file.fileno()


def _is_held_elsewhere(descriptor: int) -> bool:
    try:
        _take(descriptor)
    except OSError as error:
        # Some network drives have no locks at all, and working without one beats not working.
        return isinstance(error, (BlockingIOError, PermissionError))
    return False
