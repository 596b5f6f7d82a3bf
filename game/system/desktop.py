"""Adds HexAgony to a Linux desktop's applications menu, and makes it open `.hexagony` files."""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from .alert import system_environment
from .causes import cause_of
from .resources import ASSETS, ROOT

_ENTRY = "applications/hexagony.desktop"
_ICON = "icons/hicolor/512x512/apps/hexagony.png"
_FILE_TYPE = "mime/packages/hexagony.xml"

_ENTRY_TEXT = """\
[Desktop Entry]
Type=Application
Name=HexAgony
GenericName=Board game
Comment=Lay tiles and make hexagons in your colour
Exec={command} %f
Icon=hexagony
Terminal=false
Categories=Game;BoardGame;
Keywords=tiles;hexagons;
MimeType=application/x-hexagony;
StartupWMClass=hexagony
"""
_FILE_TYPE_TEXT = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexagony">
    <comment>HexAgony game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hexagony"/>
    <glob pattern="*.hexagony"/>
  </mime-type>
</mime-info>
"""


class DesktopError(Exception):
    """A failure to change the applications menu. Its message is a sentence for the player."""


def install() -> str:
    """Add this copy of the game to the user's applications menu, and return a sentence on it.

    Raises DesktopError.
    """
    _require_support()
    entry = _ENTRY_TEXT.format(command=" ".join(map(_quoted, _command())))
    try:
        files = {
            _ICON: (ASSETS / "icon.png").read_bytes(),
            _FILE_TYPE: _FILE_TYPE_TEXT.encode(),
            _ENTRY: entry.encode(),
        }
        for name, content in files.items():
            path = _data_home() / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except UnicodeError as error:
        raise DesktopError("A menu cannot hold the name of the game's folder.") from error
    except OSError as error:
        raise DesktopError(f"Cannot add HexAgony to the menu: {cause_of(error)}.") from error
    if failed := _refresh():
        return (
            "HexAgony is in the applications menu, but may not open .hexagony files, "
            f"as this could not be run: {', '.join(failed)}."
        )
    return "HexAgony is in the applications menu, and opens .hexagony files."


def uninstall() -> str:
    """Take the game out of the applications menu, and return a sentence on it.

    Raises DesktopError.
    """
    _require_support()
    paths = [_data_home() / name for name in (_ENTRY, _FILE_TYPE, _ICON)]
    try:
        if not any(path.exists() for path in paths):
            return "HexAgony was not in the applications menu."
        for path in paths:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise DesktopError(f"Cannot take HexAgony out of the menu: {cause_of(error)}.") from error
    _refresh()
    return "HexAgony is out of the applications menu; your games are kept."


def _require_support() -> None:
    if sys.platform != "linux":
        raise DesktopError("HexAgony can add itself to the applications menu only on Linux.")


def _data_home() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"


def _command() -> list[str]:
    """Return the command that starts this copy of the game, be it app, source or package."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    if __package__ == "game.system":
        if Path(sys.prefix).resolve() == ROOT / ".venv":
            # The launcher still works after `.venv` has been thrown away.
            return ["sh", str(ROOT / "play-linux.sh")]
        return [sys.executable, str(ROOT / "main.py")]
    script = Path(sys.argv[0]).absolute()
    return [str(script)] if script.name == "hexagony" else [sys.executable, "-m", "hexagony"]


def _quoted(argument: str) -> str:
    """Quote an argument for the Exec line of a desktop entry.

    That line is unescaped twice: as a value, and then as a command line.
    """
    for_command = "".join(f"\\{letter}" if letter in '"`$\\' else letter for letter in argument)
    for_value = for_command.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
    return f'"{for_value.replace("%", "%%")}"'


def _refresh() -> list[str]:
    """Have the desktop read its folders again, and return the programs that could not be run."""
    with suppress(OSError):
        os.utime(_data_home() / "icons" / "hicolor")
    updates = {"update-mime-database": "mime", "update-desktop-database": "applications"}
    return [name for name, folder in updates.items() if not _run(name, _data_home() / folder)]


def _run(name: str, folder: Path) -> bool:
    """Run the named program on a folder, and return whether it succeeded."""
    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(
            [name, folder], capture_output=True, check=True, timeout=30, env=system_environment()
        )
        return True
    return False
