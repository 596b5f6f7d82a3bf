"""Runs the game here if this Python has what it needs, and else in `.venv`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ...text import tr, translated
from .environment import Environment, isolated_variables
from .requirements import unmet

_NEED_NO_PACKAGES = ("show", "hint", "match", "desktop")


def launch(arguments: Sequence[str], play: Callable[[Sequence[str]], int]) -> int:
    """Call `play` and return its exit code, unless another interpreter takes over the process."""
    _fill_missing_streams()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    elif opens_window(arguments):
        root = Path(__file__).resolve().parents[3]
        command = [str(root / "main.py"), *arguments]
        return run_with(root / ".venv", root / "requirements.txt", command, lambda: play(arguments))
    return play(arguments)


def run_with(
    folder: Path, requirements: Path, command: Sequence[str], work: Callable[[], int]
) -> int:
    """Do the work if this Python meets the requirements; else run the command in one that does."""
    environment = Environment(folder, requirements)
    if environment.is_running:
        # The same test as before the hand-over, so that it cannot go round for ever.
        is_ready = environment.is_ready and isolated_variables() == dict(os.environ)
    else:
        is_ready = not unmet(requirements, sys.path)
    if is_ready:
        return work()
    return _hand_over(environment, command) if _prepare(environment) else 1


def opens_window(arguments: Sequence[str]) -> bool:
    """Whether the arguments are none or a file, and not a command, an option or a slip."""
    match arguments:
        case [] | ["--", _]:
            return True
        case [file]:
            return file not in _NEED_NO_PACKAGES and not file.startswith("-")
    return False


def _prepare(environment: Environment) -> bool:
    """Install whatever is missing, telling the player of the wait and of any failure."""
    if environment.is_ready:
        return True
    from ..alert import alert, please_wait
    from .installer import InstallError, install

    try:
        with please_wait(
            tr(
                "Setting up HexAgony: downloading what it needs into {folder}. "
                "This happens once, and may take a minute.",
                folder=environment.folder.name,
            )
        ):
            install(environment)
    except InstallError as error:
        alert(translated(error))
        return False
    return True


def _hand_over(environment: Environment, arguments: Sequence[str]) -> int:
    """Let the environment's Python take over: by exec, where the system has it."""
    python = environment.python
    if sys.platform != "win32":
        os.execve(python, [str(python), *arguments], isolated_variables())
    import subprocess

    if Path(sys.executable).stem.lower() == "pythonw":
        python = python.with_stem("pythonw")
    try:
        return subprocess.call([python, *arguments], env=isolated_variables())
    except KeyboardInterrupt:
        return 130


def _fill_missing_streams() -> None:
    """Windows gives a program without a console no streams at all."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
