"""Words for a player who may have no terminal, and no pygame yet.

This file also runs on Python 3.6, to say that it is too old.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from shutil import which

_TITLE = "HexAgony"
_WARNING_IN_FRONT = 0x10030  # MB_ICONWARNING | MB_SETFOREGROUND
_NEWS_IN_FRONT = 0x10040  # MB_ICONINFORMATION | MB_SETFOREGROUND


def alert(message: str) -> None:
    """Print the message and, where nobody would see that, show it in a box until dismissed."""
    print_error(message)
    if sys.platform == "win32" and _has_screen():
        import ctypes

        # Even with a console: the one that a double-click opens closes before it can be read.
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _WARNING_IN_FRONT)
    elif _has_screen() and not has_terminal():
        with suppress(OSError, ValueError):
            _open_box(message, is_wait=False).communicate()


@contextmanager
def please_wait(message: str) -> "Iterator[None]":
    """Print the message and, where nobody would see that, show it for the length of the block."""
    print_error(message)
    with ExitStack() as afterwards:
        if _has_screen() and not has_terminal():
            with suppress(OSError):
                box = afterwards.enter_context(_open_box(message, is_wait=True))
                afterwards.callback(box.terminate)
        yield


def system_environment() -> "dict[str, str]":
    """The environment for the system's programs, which must not load the app's own libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment


def print_error(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)


def has_terminal() -> bool:
    """Whether somebody can read standard error as it is written."""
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


def _open_box(message: str, is_wait: bool) -> "subprocess.Popen[bytes]":
    """Start the program that shows a box on this system. Raises OSError."""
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
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,  # zenity's wait ends when this closes, even if we are killed
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=system_environment(),
    )
