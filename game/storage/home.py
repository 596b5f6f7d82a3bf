"""Where the data folder is, and its move from where earlier versions had it on Windows."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path

from ..system.locks import locked
from .disk import SET_ASIDE, move
from .document import stand_in
from .names import SUFFIX, copy_name
from .writer import LOCK, LOCK_PATIENCE

_NAME = "HexAgony"
_SAVED_GAMES = "4C5C32FF-BB9D-43B0-B5B4-2D72E54EAAA4"  # FOLDERID_SavedGames
_EVEN_IF_ABSENT = 0x4000  # KF_FLAG_DONT_VERIFY
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python*/LocalCache/Local"
_JOINED = ("progress", "runs")


def default_home() -> Path:
    """HEXAGONY_HOME, or else the system's folder for this user's saves."""
    if home := os.environ.get("HEXAGONY_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's own can raise)
    if sys.platform == "win32":
        import ctypes
        import uuid

        # Not AppData, which Python from the Microsoft Store swaps for a private copy.
        folder, wanted = ctypes.c_wchar_p(), uuid.UUID(_SAVED_GAMES).bytes_le
        ctypes.windll.shell32.SHGetKnownFolderPath(
            wanted, _EVEN_IF_ABSENT, None, ctypes.byref(folder)
        )
        path = Path(folder.value or Path.home() / "Saved Games", _NAME)
        ctypes.windll.ole32.CoTaskMemFree(folder)
        return path
    return _user_data() / _NAME


def former_homes() -> list[Path]:
    """The folders in which versions up to 1.2 may have left something."""
    if sys.platform == "win32" and not os.environ.get("HEXAGONY_HOME"):
        return homes_under(_user_data())
    return []


def homes_under(app_data: Path) -> list[Path]:
    """The private copies come first, as their Python sees them in place of the real folder."""
    folders = (*sorted(app_data.glob(_STORE_PYTHONS), reverse=True), app_data)
    return [folder / _NAME for folder in folders if os.path.isdir(folder / _NAME)]  # noqa: PTH112


def move_in(former: Path, home: Path) -> bool:
    """Move every file, and replace none. Returns whether there were any. Raises OSError.

    It can be cut short anywhere, and taken up again.
    """
    has_moved = False
    with locked(home / LOCK, LOCK_PATIENCE):
        for folder, _, names in os.walk(former, topdown=False, followlinks=True):
            there = home / Path(folder).relative_to(former)
            if there.exists() and there.samefile(folder):
                continue  # the player has linked the two
            for name in sorted(set(names) - {LOCK}):
                move(Path(folder, name), _free_place(there / name))
                has_moved = True
            with suppress(OSError):
                Path(folder, LOCK).unlink(missing_ok=True)
                Path(folder).rmdir()
    return has_moved


def _free_place(path: Path) -> Path:
    while os.path.lexists(path):
        if path.suffix == SUFFIX:
            path = path.with_name(copy_name(path.name))
        elif path.parent.name == SET_ASIDE or _is_joined(path):
            path = stand_in(path)
        else:
            path = path.parent / SET_ASIDE / path.name
    return path


def _is_joined(path: Path) -> bool:
    """Whether it is a file to which its stand-ins are joined when it is next read."""
    return path.name.removesuffix(".json").partition("-")[0] in _JOINED


def _user_data() -> Path:
    from platformdirs import user_data_path

    return user_data_path()
