"""Starts the game in this Python if that has the packages it needs, and else in `.venv`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from .environment import run_in
from .failure import guarded
from .resources import ROOT

COMMANDS = ("show", "hint", "review", "match", "puzzles", "stats", "desktop")
PACKAGES = ("pygame", "cattrs", "platformdirs", "font_fredoka_one", "font_source_sans_pro")
"""The packages that `requirements.txt` installs, by the names under which they are imported."""


def launch(arguments: Sequence[str], play: Callable[[Sequence[str]], int]) -> int:
    """Run the game or a command through `play`, and return the exit code.

    If this Python lacks a package that is needed, `main.py` is started again in `.venv` instead.
    """
    _fill_missing_streams()
    is_window, folder = opens_window(arguments), ROOT / ".venv"
    needs_packages = is_window or "stats" in arguments[:1]  # which has to find the data folder
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    elif needs_packages and not _has_packages() and Path(sys.prefix).resolve() != folder.resolve():
        command = [str(ROOT / "main.py"), *arguments]
        return guarded(lambda: run_in(folder, ROOT / "requirements.txt", command), is_window)
    return play(arguments)


def opens_window(arguments: Sequence[str]) -> bool:
    """Return whether these command-line arguments open the game's window.

    They do if there are none, or only a file. A command, an option or a typing slip does not.
    """
    match arguments:
        case [] | ["--", _]:
            return True
        case [file]:
            return file not in COMMANDS and not file.startswith("-")
    return False


def _has_packages() -> bool:
    """Return whether this Python has all the packages that the game needs."""
    pygame, *others = map(find_spec, PACKAGES)
    # The older pygame has the same name, but no module `typing`.
    is_ce = pygame and PathFinder.find_spec("typing", pygame.submodule_search_locations or [])
    return bool(is_ce) and all(others)


def _fill_missing_streams() -> None:
    """Open the standard streams, which Windows does not give to a program with no console."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = Path(os.devnull).open("r+", encoding="utf-8", errors="replace")  # noqa: SIM115
            setattr(sys, name, nowhere)
