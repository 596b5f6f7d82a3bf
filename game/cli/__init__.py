"""The command line. It speaks English, since programs read it too."""

from __future__ import annotations

from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, or open the game, and return the exit code."""
    from .entry import run  # not before, as main.py may yet hand over to another Python

    return run(argv)
