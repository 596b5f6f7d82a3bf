"""Helpers for the smoke test and the kill test, which run the game headless and kill it."""

from __future__ import annotations

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

GRACE_SECONDS = 1.0
"""How long a child process may outlive the window's process."""


class Failed(Exception):
    """Raised when the game fails a check of the smoke test or the kill test."""


def unseen(home: Path) -> dict[str, str]:
    """Return the environment for running the game with no screen or sound, in this data folder."""
    return os.environ | {
        "HEXAGONY_HOME": str(home),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }


def workers(window: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """Return the worker processes that the game's window has started."""
    found = []
    for process in psutil.Process(window.pid).children(recursive=True):
        with suppress(psutil.Error):
            if "--multiprocessing-fork" in process.cmdline():
                found.append(process)
    return found


def kill(window: subprocess.Popen[bytes], grace: float = GRACE_SECONDS) -> None:
    """Kill the window's process, and raise Failed if a child outlives it by `grace` seconds."""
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
