"""A file lock between programs, which the system releases even if its holder is killed."""

from __future__ import annotations

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..text import Message
from .busy import patiently


@contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """Hold a lock on a file while the block runs.

    Raises OSError if another program still has the lock after `patience` seconds.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + patience
    with patiently(lambda: path.open("ab")) as file:
        while not _try_to_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, Message("another HexAgony is using the folder"))
            time.sleep(0.01)
        yield


def _try_to_lock(descriptor: int) -> bool:
    """Try to lock an open file, and return False if another program has the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network drives have no locks at all, and working without one beats not working.
        return not isinstance(error, (BlockingIOError, PermissionError))
    return True
