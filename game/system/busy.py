"""Retries a file operation that fails because another program has the file open.

Windows will not rename or delete a file that is open, nor open one that is being replaced. Whoever
has it (another window, a virus scanner, our own list of games) soon lets go.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

FILES_GET_BUSY = sys.platform == "win32"
PATIENCE = 1.0
"""The seconds for which a busy file is tried again before the error is raised."""
_PAUSE = 0.002


def patiently(action: Callable[[], Result], patience: float | None = None) -> Result:
    """Call `action` and return its result, trying again while its file is busy.

    Raises OSError after `patience` seconds, and at once for any other fault.
    """
    deadline = time.monotonic() + (PATIENCE if patience is None else patience)
    while True:
        try:
            return action()
        except PermissionError:  # Windows gives the same error for a file that is forbidden
            if not FILES_GET_BUSY or time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE)
