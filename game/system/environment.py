"""Makes a virtual environment with venv and pip, and runs a command in it.

A finished environment holds a stamp: a hash of the requirements, and the path of the Python that
made it. If the hash has changed or that Python is gone, it is installed again.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from ..text import Message, tr, translated
from .causes import cause_of
from .failure import FAILED, write_log
from .locks import locked
from .resources import ROOT

_PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
_STAMP = "installed"
_FOREIGN = ("PYTHONPATH", "PYTHONHOME", "PIP_USER", "PIP_TARGET", "PIP_PREFIX")
_PATIENCE = 1800  # seconds to wait for an install that another launch began
_PIP_OPTIONS = ("--no-input", "--disable-pip-version-check", "--prefer-binary", "--retries=2")
_CAUSES = {
    ("no space left",): Message("The disk is full: make some room, then start again."),
    ("ensurepip is not", "no module named ensurepip"): Message(
        "This Python has no pip to install with: add your system's package python3-venv, "
        "then start again."
    ),
    ("connection broken", "connectionerror", "timed out", "from versions: none"): Message(
        "HexAgony could not download what it needs: "
        "check the internet connection, then start again."
    ),
}
"""The sentence for a failed install, by words in the output of venv or pip."""


def run_in(folder: Path, requirements: Path, arguments: Sequence[str]) -> int:
    """Run Python in the virtual environment `folder`, which is first set up if need be.

    On Windows this returns the exit code. Elsewhere that Python replaces this process, unless the
    set-up fails.
    """
    if not _is_ready(folder, requirements) and not _set_up(folder, requirements):
        return FAILED
    python = folder / _PYTHON
    if sys.platform != "win32":
        os.execve(python, [str(python), *arguments], _isolated_variables())
    import subprocess

    if "pythonw" in Path(sys.executable).name.lower():
        python = python.with_stem("pythonw")
    return subprocess.call([python, *arguments], env=_isolated_variables())


def _hash(requirements: Path) -> bytes:
    """Hash a requirements file together with the game's own, which the others include."""
    return b"%08x" % crc32(requirements.read_bytes() + (ROOT / "requirements.txt").read_bytes())


def _is_ready(folder: Path, requirements: Path) -> bool:
    """Return whether the environment has these requirements installed, and can still run."""
    wanted = _hash(requirements)
    with suppress(OSError, ValueError):
        digest, maker = (folder / _STAMP).read_bytes().split(b" ", 1)
        pythons = Path(os.fsdecode(maker)), folder / _PYTHON
        return digest == wanted and all(map(Path.is_file, pythons))
    return False


def _set_up(folder: Path, requirements: Path) -> bool:
    """Install the environment, with a box for the wait or a failure. Return whether it worked."""
    from .alert import alert, please_wait

    wait = tr(
        "Setting up HexAgony: downloading what it needs into {folder}. "
        "This happens once, and may take a minute.",
        folder=folder.name,
    )
    try:
        with please_wait(wait), locked(folder.with_name(f"{folder.name}.lock"), _PATIENCE):
            failure = None if _is_ready(folder, requirements) else _install(folder, requirements)
    except OSError as error:
        failure = tr(
            "HexAgony cannot set up {folder}: {cause}.", folder=folder, cause=cause_of(error)
        )
    if failure:
        alert(failure)
    return not failure


def _install(folder: Path, requirements: Path) -> str | None:
    """Run venv and then pip. If either fails, return the sentence that says why."""
    import subprocess

    python = Path(sys.executable).resolve()
    # Use python, whose children share its hidden console. Those of pythonw would open their own.
    python = python.with_name(python.name.replace("pythonw", "python"))
    clear = () if _was_made_by(python, folder) else ("--clear",)
    commands: list[tuple[str | Path, ...]] = [
        (python, "-m", "venv", *clear, folder),
        (folder / _PYTHON, "-m", "pip", "install", *_PIP_OPTIONS, "-r", requirements),
    ]
    for command in commands:
        step = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            env=_isolated_variables(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        if step.returncode:
            return _explain(step.stdout + step.stderr)
    (folder / _STAMP).write_bytes(_hash(requirements) + b" " + bytes(python))
    return None


def _was_made_by(python: Path, folder: Path) -> bool:
    """Return whether the folder is an environment of this Python, whose packages can stay."""
    with suppress(OSError):
        config = (folder / "pyvenv.cfg").read_text("utf-8", "replace")
        version = "version = {}.{}.".format(*sys.version_info)
        return f"home = {python.parent}\n" in config and version in config
    return False


def _explain(output: str) -> str:
    """Return a sentence that says why an install failed, from the output of venv or pip."""
    for signs, sentence in _CAUSES.items():
        if any(sign in output.lower() for sign in signs):
            return translated(sentence)
    version = sys.version.split()[0]
    failure = tr("HexAgony could not install what it needs for Python {version}.", version=version)
    return f"{failure} {write_log(output)}"


def _isolated_variables() -> dict[str, str]:
    """Return the environment variables, less those that would let other packages in."""
    return {name: value for name, value in os.environ.items() if name not in _FOREIGN}
