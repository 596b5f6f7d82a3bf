"""Turns any error that stops the game into a sentence and a log, in place of a traceback."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from ..text import tr

FAILED = 1
INTERRUPTED = 130


def guarded(work: Callable[[], int], is_window: bool) -> int:
    """Run `work` and return its exit code. If it raises, tell the player and write a log.

    With `is_window`, messages are in the system's language, and reach a player who has no console.
    """
    try:
        if is_window:
            from .languages import speak

            speak()
        return work()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        import traceback

        from .alert import alert, print_error

        # The log is not put in the data folder, as the code that finds that may be missing.
        sentences = _what_happened(error), write_log(traceback.format_exc())
        if is_window:
            alert("\n\n".join(sentences))
        else:
            print_error(" ".join(sentences))
        return FAILED


def _what_happened(error: Exception) -> str:
    """Return a sentence that describes an unforeseen error to the player."""
    cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
    if not isinstance(error, ImportError | SyntaxError | FileNotFoundError):
        return tr("HexAgony met an error that it did not foresee: {cause}.", cause=cause)
    if sys.prefix.endswith(".venv"):
        return tr(
            "HexAgony cannot load one of its parts ({cause}): delete the folder {folder} and "
            "start again, or else unpack the game anew.",
            cause=cause,
            folder=sys.prefix,
        )
    return tr(
        "HexAgony cannot load one of its parts ({cause}): unpack or install it again.", cause=cause
    )


def write_log(trace: str, *folders: os.PathLike[str]) -> str:
    """Write an error's details to a new log file, and return a sentence that says where.

    The log goes in the first folder that can be written, or else in the temporary one.
    """
    text = f"Python {sys.version} on {sys.platform}\n\n{trace}"
    for folder in (*folders, None):
        with suppress(ImportError, OSError):
            import tempfile

            if folder:
                os.makedirs(folder, exist_ok=True)  # noqa: PTH103 (pathlib may be a lost part)
            prefix = time.strftime("hexagony-error-%Y-%m-%d-%H%M%S-")
            with tempfile.NamedTemporaryFile(
                prefix=prefix, suffix=".log", dir=folder, delete=False
            ) as log:
                log.write(text.encode(errors="backslashreplace"))
            return tr("What went wrong is written in {log}", log=log.name)
    return tr("No log could be written.")
