"""Shows messages to a player who may have no terminal, and no pygame yet.

This file also runs on Python 3.6, to say that it is too old.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from shutil import which

_TITLE = "HexAgony"
_WARNING_IN_FRONT = 0x10030  # MB_ICONWARNING | MB_SETFOREGROUND
_NEWS_IN_FRONT = 0x10040  # MB_ICONINFORMATION | MB_SETFOREGROUND


def alert(message: str) -> None:
    """Print a message and, where nobody would see that, show it in a box until it is dismissed."""
    print_error(message)
    if sys.platform == "win32" and _has_screen():
        import ctypes

        # Even with a console: the one that a double-click opens closes before it can be read.
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _WARNING_IN_FRONT)
    else:
        box = _open_box(message, is_wait=False)
        if box:
            box.communicate()


@contextmanager
def please_wait(message: str) -> "Iterator[None]":
    """Print a message and, where nobody would see that, show it in a box while the block runs."""
    print_error(message)
    box = _open_box(message, is_wait=True)
    try:
        yield
    finally:
        if box:
            box.terminate()
            box.communicate()


def system_environment() -> "dict[str, str]":
    """Return the environment variables with which to run one of the system's programs.

    Such a program must not load the libraries that are packed with the app.
    """
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment


def print_error(message: str) -> None:
    """Print a message on standard error, and ignore any failure to do so."""
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)


def has_terminal() -> bool:
    """Return whether standard error goes to a terminal, where somebody can read it."""
    try:
        if sys.platform == "win32":
            os.get_terminal_size(sys.stderr.fileno())  # NUL passes for a terminal, but has no size
        return sys.stderr.isatty()
    except (AttributeError, OSError, ValueError):
        return False


def _has_screen() -> bool:
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    displays = (os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY"))
    return sys.platform in ("win32", "darwin") or any(displays)


def _open_box(message: str, is_wait: bool) -> "subprocess.Popen[bytes] | None":
    """Start the program that shows a message box, unless none is needed or none can be shown."""
    if has_terminal() or not _has_screen():
        return None
    if sys.platform == "win32":
        box = f"MessageBoxW(None, sys.argv[1], {_TITLE!r}, {_NEWS_IN_FRONT})"
        command = [sys.executable, "-c", f"import ctypes, sys; ctypes.windll.user32.{box}", message]
    elif sys.platform == "darwin":
        script = f'display dialog (item 1 of argv) with title "{_TITLE}" buttons "OK"'
        command = ["osascript", "-e", "on run argv", "-e", script, "-e", "end run", message]
    elif which("zenity"):
        wait = ["--progress", "--pulsate", "--auto-close", "--no-cancel"]
        kind = wait if is_wait else ["--warning", "--no-markup"]
        command = ["zenity", *kind, f"--title={_TITLE}", "--width=420", f"--text={message}"]
    else:  # a notification is no box, but it is better than silence
        command = ["notify-send", _TITLE, message]
    with suppress(OSError, ValueError):
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,  # zenity's wait ends when this closes, even if we are killed
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=system_environment(),
        )
    return None
