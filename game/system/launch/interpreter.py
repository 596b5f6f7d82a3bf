"""Whether the Python that an environment was made from is still there, and still that version."""

from __future__ import annotations

import configparser
import os
import sys
from contextlib import suppress
from pathlib import Path

_STAMP = "python.stamp"
_SAY_VERSION = "import sys; print('%d.%d.' % sys.version_info[:2])"


def still_fits(folder: Path, python: Path, is_running: bool) -> bool:
    """Asking that Python would slow each launch, so it is asked only when its files change."""
    config = configparser.ConfigParser(interpolation=None)
    try:
        config.read_string("[venv]\n" + (folder / "pyvenv.cfg").read_text("utf-8", "replace"))
    except (OSError, configparser.Error):
        return False
    settings = config["venv"]
    made_for = settings.get("version", settings.get("version_info", "")) + "."
    if is_running:
        return made_for.startswith("{}.{}.".format(*sys.version_info))
    stamp = _stamp(python, Path(settings.get("home", "")), made_for)
    with suppress(OSError):
        if (folder / _STAMP).read_bytes() == stamp:
            return True
    version = _version_of(python)
    if not version or not made_for.startswith(version):
        return False
    if stamp:
        with suppress(OSError):
            (folder / _STAMP).write_bytes(stamp)
    return True


def doubt(folder: Path) -> None:
    """Have the next launch try the Python out, though it looks the same."""
    with suppress(OSError):
        (folder / _STAMP).unlink()


def _stamp(python: Path, home: Path, version: str) -> bytes | None:
    # On Windows the environment's program is no link, but a small one that starts the real one.
    real = home / "python.exe" if sys.platform == "win32" else home
    try:
        files = [(file.st_size, file.st_mtime_ns) for file in (python.stat(), real.stat())]
    except OSError:
        return None
    return ascii((version, os.path.realpath(python), files)).encode()


def _version_of(python: Path) -> str | None:
    import subprocess

    try:
        return subprocess.check_output(
            [python, "-ISc", _SAY_VERSION],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            encoding="latin-1",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ).strip()
    except (OSError, subprocess.CalledProcessError):
        return None
