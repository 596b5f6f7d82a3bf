"""What the smoke test and the kill test share: a game run unseen, and its sudden end."""

from __future__ import annotations

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

GRACE_SECONDS = 1.0
"""How long a process may outlive the window."""


class Failed(Exception):
    """The game broke a promise."""


def unseen(home: Path) -> dict[str, str]:
    """The environment variables for a game with no screen or speaker, and a home of its own."""
    return os.environ | {
        "HEXAGONY_HOME": str(home),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }


def workers(window: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """The processes in which the window's bots think."""
    found = []
    for process in psutil.Process(window.pid).children(recursive=True):
        with suppress(psutil.Error):
            if "--multiprocessing-fork" in process.cmdline():
                found.append(process)
    return found


def kill(window: subprocess.Popen[bytes], grace: float = GRACE_SECONDS) -> None:
    """Kill the window alone. Raises Failed if anything that it started is still there later."""
    if window.poll() is not None:
        return  # it has been waited for, so its pid may be a stranger's by now
    started: list[psutil.Process] = []
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(window.pid)
        process.suspend()  # so that it starts nothing between the count and the kill
        started = process.children(recursive=True)
    window.kill()
    deadline = time.monotonic() + grace
    window.wait()
    while (started := list(filter(_is_alive, started))) and time.monotonic() < deadline:
        time.sleep(0.01)
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    if started:
        raise Failed(f"{len(started)} processes outlived the window by {grace:g} s.")


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
