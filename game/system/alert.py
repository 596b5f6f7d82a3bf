"""Words for a player who may have no terminal, and no pygame yet.

This file also runs on Python 3.6, to say that it is too old.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_TITLE = "HexAgony"
_WARNING_IN_FRONT = 0x10030  # MB_ICONWARNING | MB_SETFOREGROUND
_TIME_TO_FAIL = 0.5  # a dialog program that cannot open says so sooner than this


def alert(message: str) -> None:
    """Print the message and, where nobody would see that, show it in a box until dismissed."""
    print_error(message)
    if not _has_screen():
        return
    if sys.platform == "win32":
        import ctypes

        # Even with a console: the one that a double-click opens closes before it can be read.
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _WARNING_IN_FRONT)
    elif not has_terminal():
        dialog = _open_dialog(message, is_wait=False)
        if dialog:
            dialog.communicate()


@contextmanager
def please_wait(message: str) -> "Iterator[None]":
    """Print the message and, where nobody would see that, show it for the length of the block."""
    print_error(message)
    dialog = _open_dialog(message, is_wait=True) if _has_screen() and not has_terminal() else None
    try:
        yield
    finally:
        if dialog:
            dialog.terminate()
            dialog.communicate()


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


def _open_dialog(message: str, is_wait: bool) -> "subprocess.Popen[bytes] | None":
    """The first dialog program that this system has and that works."""
    for command in _dialog_commands(message, is_wait):
        try:
            dialog = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=system_environment(),
            )
        except (OSError, ValueError):
            continue
        try:
            dialog.wait(_TIME_TO_FAIL)
        except subprocess.TimeoutExpired:
            return dialog
        dialog.communicate()
        if dialog.returncode == 0:
            break
    return None


def _dialog_commands(message: str, is_wait: bool) -> "Iterator[list[str]]":
    if sys.platform == "darwin":
        script = f'display dialog (item 1 of argv) with title "{_TITLE}" buttons "OK"'
        yield ["osascript", "-e", "on run argv", "-e", script, "-e", "end run", message]
    kind = (
        ["--progress", "--pulsate", "--auto-close", "--no-cancel"]
        if is_wait
        else ["--warning", "--no-markup"]
    )
    yield ["zenity", *kind, f"--title={_TITLE}", "--width=420", f"--text={message}"]
    if not getattr(sys, "frozen", False):
        dialog = str(Path(__file__).with_name("launch") / "dialog.py")
        yield [sys.executable, "-I", dialog, "wait" if is_wait else "alert", message]
    yield ["kdialog", "--title", _TITLE, "--msgbox", message]
    yield ["xmessage", "-title", _TITLE, "-center", "-default", "okay", _folded(message)]
    yield ["notify-send", _TITLE, message]


def _folded(message: str) -> str:
    import textwrap

    return "\n".join(textwrap.fill(line, 60) for line in message.splitlines())
