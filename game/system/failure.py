"""The last resort: whatever stops the game becomes words and a log, never a traceback."""

from __future__ import annotations

import sys
from collections.abc import Callable

from ..text import tr

FAILED = 1
INTERRUPTED = 130


def guarded(work: Callable[[], int], is_window: bool) -> int:
    """The work's exit code. The way to the window is in the system's language, and a failure on
    it reaches a player with no console."""
    try:
        if is_window:
            from .languages import speak

            speak()
        return work()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from .alert import alert, print_error

        sentences = _what_happened(error), _where_the_log_is()
        if is_window:
            alert("\n\n".join(sentences))
        else:
            print_error(" ".join(sentences))
        return FAILED


def _what_happened(error: Exception) -> str:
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


def _where_the_log_is() -> str:
    """Writes it in the temporary folder, as finding the game's own takes parts that may be lost."""
    try:
        import tempfile
        import traceback

        trace = f"Python {sys.version} on {sys.platform}\n\n{traceback.format_exc()}"
        with tempfile.NamedTemporaryFile(
            prefix="hexagony-error-", suffix=".log", delete=False
        ) as log:
            log.write(trace.encode(errors="backslashreplace"))
    except (ImportError, OSError):
        return tr("No log could be written.")
    return tr("What went wrong is written in {log}", log=log.name)
