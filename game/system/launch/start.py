"""Runs the game here if this Python has what it needs, and else in `.venv`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ...text import tr, translated
from ..causes import system_words
from ..failure import FAILED, INTERRUPTED, guarded
from .environment import Environment, isolated_variables
from .interpreter import doubt
from .requirements import unmet

_STATS = "stats"  # the one command that needs a package, to find the data folder
_COMMANDS = ("show", "hint", "review", "match", "puzzles", _STATS, "desktop")
_LEAST_CRASH_CODE = 100  # Windows' codes for a crash are above it, as are those of a lost Python
_CONSOLE_CLOSED = 0xC000013A


def launch(arguments: Sequence[str], play: Callable[[Sequence[str]], int]) -> int:
    """Call `play` and return its exit code, unless another interpreter takes over the process."""
    _fill_missing_streams()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    elif (is_window := opens_window(arguments)) or _STATS in arguments[:1]:
        root = Path(__file__).resolve().parents[3]
        command = [str(root / "main.py"), *arguments]
        folder, needs = root / ".venv", root / "requirements.txt"
        return guarded(lambda: run_with(folder, needs, command, lambda: play(arguments)), is_window)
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
    if not _prepare(environment):
        return FAILED
    try:
        code = _hand_over(environment, command)
    except OSError as error:
        _tell_of_failed_python(environment, system_words(error))
        return FAILED
    if code >= _LEAST_CRASH_CODE and code not in (INTERRUPTED, _CONSOLE_CLOSED):
        _tell_of_failed_python(environment, tr("it ended with code {code}", code=hex(code)))
        return FAILED
    return code


def opens_window(arguments: Sequence[str]) -> bool:
    """Whether the arguments are none or a file, and not a command, an option or a slip."""
    match arguments:
        case [] | ["--", _]:
            return True
        case [file]:
            return file not in _COMMANDS and not file.startswith("-")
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

    if Path(sys.executable).stem.lower().startswith("pythonw"):
        python = python.with_stem("pythonw")
    try:
        return subprocess.call([python, *arguments], env=isolated_variables())
    except KeyboardInterrupt:
        return INTERRUPTED


def _tell_of_failed_python(environment: Environment, cause: str) -> None:
    from ..alert import alert

    doubt(environment.folder)
    alert(
        tr(
            "The Python in {folder} failed to run HexAgony ({cause}): "
            "if that happens again, delete that folder.",
            folder=environment.folder,
            cause=cause,
        )
    )


def _fill_missing_streams() -> None:
    """Windows gives a program without a console no streams at all."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = Path(os.devnull).open("r+", encoding="utf-8", errors="replace")  # noqa: SIM115
            setattr(sys, name, nowhere)
