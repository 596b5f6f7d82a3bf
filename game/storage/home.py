"""Finds the data folder, in which everything is saved."""

from __future__ import annotations

import os
import sys
from pathlib import Path

FOLDER_NAME = "HexAgony"
_SAVED_GAMES = "4C5C32FF-BB9D-43B0-B5B4-2D72E54EAAA4"  # FOLDERID_SavedGames
_EVEN_IF_ABSENT = 0x4000  # KF_FLAG_DONT_VERIFY


def default_home() -> Path:
    """Return the data folder: HEXAGONY_HOME, or else one in the system's place for saves."""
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
        path = Path(folder.value or Path.home() / "Saved Games", FOLDER_NAME)
        ctypes.windll.ole32.CoTaskMemFree(folder)
        return path
    return user_data() / FOLDER_NAME


def user_data() -> Path:
    """Return the system's folder for this user's application data."""
    from platformdirs import user_data_path

    return user_data_path()
