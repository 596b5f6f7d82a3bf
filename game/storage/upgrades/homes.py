"""Moves the data folder from where releases up to 1.2 had it on Windows."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...system.causes import cause_of
from ...system.locks import locked
from ...text import Message
from ..disk import SET_ASIDE, move
from ..home import FOLDER_NAME, user_data
from ..names import SUFFIX, copy_name, result_key, stand_in
from ..notices import Notices
from ..writer import LOCK, LOCK_PATIENCE

_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python*/LocalCache/Local"
_JOINED = ("progress", "runs")
"""The files into which their stand-ins are merged when they are next read."""


def former_homes() -> list[Path]:
    """Return the folders in which releases up to 1.2 have left saves on Windows."""
    is_usual = sys.platform == "win32" and not os.environ.get("HEXAGONY_HOME")
    return homes_under(user_data()) if is_usual else []


def homes_under(app_data: Path) -> list[Path]:
    """Return the game's old data folders in AppData, those of Microsoft Store Pythons first."""
    folders = (*sorted(app_data.glob(_STORE_PYTHONS), reverse=True), app_data)
    return [*filter(os.path.isdir, (folder / FOLDER_NAME for folder in folders))]


def move_in(former: Path, home: Path, notices: Notices) -> None:
    """Move every file from an old data folder to the present one, and tell the player.

    No file is replaced. The move can be cut short anywhere, and taken up again.
    """
    try:
        with locked(home / LOCK, LOCK_PATIENCE):
            if [*_move_files(former, home)]:
                notices.tell(Message("Your saves have moved to {folder}", folder=home))
    except OSError as error:
        notices.tell(
            Message(
                "Some saves are still in {folder} ({cause}), and will move at the next start.",
                folder=former,
                cause=cause_of(error),
            )
        )


def _move_files(former: Path, home: Path) -> Iterator[str]:
    """Move the files of one folder into another, and yield the name of each."""
    for folder, _, names in os.walk(former, topdown=False, followlinks=True):
        there = home / Path(folder).relative_to(former)
        if there.exists() and there.samefile(folder):
            continue  # the player has linked the two
        for name in sorted(set(names) - {LOCK}):
            move(Path(folder, name), _free_place(there / name))
            yield name
        with suppress(OSError):
            Path(folder, LOCK).unlink(missing_ok=True)
            Path(folder).rmdir()


def _free_place(path: Path) -> Path:
    """Return the path for a file that is moving in, or another if that one is taken."""
    while os.path.lexists(path):
        kind = path.name.removesuffix(".json").partition("-")[0]
        if path.suffix == SUFFIX:
            path = path.with_name(copy_name(result_key(path.name)))
        elif path.parent.name == SET_ASIDE or kind in _JOINED:
            path = stand_in(path)
        else:
            path = path.parent / SET_ASIDE / path.name
    return path
