"""The command line. Its output is always in English, since programs read it too."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from ..system.failure import guarded
from ..system.launch import opens_window


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, or open the game, and return the exit code."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    return guarded(lambda: _run(arguments), opens_window(arguments))


def _run(arguments: list[str]) -> int:
    from .entry import run  # not before, as main.py may yet hand over to another Python

    return run(arguments)
