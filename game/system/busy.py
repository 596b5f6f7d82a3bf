"""Windows will not rename or delete a file that is open, nor open one that is being replaced.

Whoever has it (another window, a virus scanner, our own list of games) soon lets go.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

FILES_GET_BUSY = sys.platform == "win32"
PATIENCE = 1.0
"""Seconds, after which a refusal counts as lasting."""
_PAUSE = 0.002


def is_busy(error: Exception) -> bool:
    """Whether the fault may pass. Windows gives the same error for a file that is forbidden."""
    return FILES_GET_BUSY and isinstance(error, PermissionError)


def patiently(action: Callable[[], Result], patience: float | None = None) -> Result:
    """Try again while the file is busy, for some seconds at most. Raises OSError."""
    deadline = time.monotonic() + (PATIENCE if patience is None else patience)
    while True:
        try:
            return action()
        except OSError as error:
            if not is_busy(error) or time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE)
