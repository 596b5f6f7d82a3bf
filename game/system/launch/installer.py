"""Makes or updates an environment with venv and pip, and puts their failures into words."""

from __future__ import annotations

import errno
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ...text import Message
from ..busy import is_busy
from ..causes import cause_of
from ..locks import locked
from .environment import Environment, isolated_variables

_LOCK = "install.lock"
_INTERRUPTED = Message("The set-up was interrupted: start again to finish it.")
_PATIENCE = 1800  # seconds to wait for an install that another launch began
_PIP_INSTALL = (
    "install",
    "--no-input",
    "--disable-pip-version-check",
    "--prefer-binary",
    "--retries=2",
)
_OFFLINE = (
    "connection broken",
    "connectionerror",
    "connection error",
    "timed out",
    "could not fetch url",
    "from versions: none",
)


class InstallError(Exception):
    """The message is one sentence, fit to show to a player."""


def install(environment: Environment) -> None:
    """Make the environment ready. Raises InstallError, after which the next try starts clean."""
    folder = environment.folder
    try:
        with locked(folder / _LOCK, _PATIENCE) as lock:
            if not environment.is_ready:
                _Install(environment, lock).run()
    except KeyboardInterrupt:
        raise InstallError(_INTERRUPTED) from None
    except OSError as error:
        if is_busy(error) and environment.is_running:
            raise InstallError(
                Message(
                    "HexAgony cannot renew {folder} while it runs from there: "
                    "start it with play-windows.bat.",
                    folder=folder,
                )
            ) from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise InstallError(
                Message(
                    "HexAgony cannot write in {folder}: copy that folder to a place of yours.",
                    folder=folder.parent,
                )
            ) from error
        raise InstallError(
            Message(
                "HexAgony cannot set up {folder}: {cause}.", folder=folder, cause=cause_of(error)
            )
        ) from error


class _Install:
    def __init__(self, environment: Environment, lock: int) -> None:
        self._environment = environment
        self._log = environment.folder / "install.log"
        self._lock = lock
        # Found now, as this Python may be a link in the very folder that is about to be emptied.
        self._base_python = _base_python()

    def run(self) -> None:
        environment = self._environment
        was_sound = environment.is_sound
        environment.unfinished_mark.touch()
        if not was_sound or not self._runs([environment.python, "-c", ""]):
            self._make_anew()
        if not self._runs([*self._pip(), *_PIP_INSTALL, "-r", environment.requirements]):
            raise self._failure()
        environment.unfinished_mark.unlink()
        if not environment.is_ready:
            raise self._failure()

    def _make_anew(self) -> None:
        environment = self._environment
        for path in environment.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.name != _LOCK and path != environment.unfinished_mark:
                path.unlink()
        if not self._runs([self._base_python, "-m", "venv", "--without-pip", environment.folder]):
            raise self._failure()

    def _pip(self) -> list[str | Path]:
        """The system's pip comes before a new one, which takes as long as the install itself."""
        python = self._environment.python
        own: list[str | Path] = [python, "-m", "pip"]
        borrowed: list[str | Path] = [self._base_python, "-m", "pip", "--python", python]
        for pip in (own, borrowed):
            if self._runs([*pip, "--version"]):
                return pip
        if self._runs([python, "-m", "ensurepip"]):
            return own
        raise InstallError(
            Message(
                "This Python has no pip to install with: add your system's package python3-venv, "
                "then start again."
            )
        )

    def _runs(self, command: Sequence[str | Path]) -> bool:
        """Run one step into the log, and say whether it worked."""
        with self._log.open("wb") as log:
            code = subprocess.call(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self._environment.folder,
                env=isolated_variables(),
                # A step that outlives a killed launch keeps the lock, and the next one waits.
                pass_fds=() if sys.platform == "win32" else (self._lock,),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        if code < 0:
            raise InstallError(_INTERRUPTED)
        if code and "no space left" in self._output():
            raise InstallError(Message("The disk is full: make some room, then start again."))
        return code == 0

    def _output(self) -> str:
        return self._log.read_text(errors="replace").lower()

    def _failure(self) -> InstallError:
        output = self._output()
        if any(sign in output for sign in _OFFLINE) and "installing collected" not in output:
            self._environment.unfinished_mark.unlink(missing_ok=True)
            return InstallError(
                Message(
                    "HexAgony could not download what it needs: "
                    "check the internet connection, then start again."
                )
            )
        return InstallError(
            Message(
                "HexAgony could not install what it needs for Python {version}: "
                "the reason is in {log}.",
                version=platform.python_version(),
                log=self._log,
            )
        )


def _base_python() -> str:
    """This Python, outside any environment."""
    if sys.prefix == sys.base_prefix:
        # What pythonw starts would open a console of its own, where python lends its hidden one.
        python = Path(sys.executable)
        return str(python.with_name(python.name.replace("pythonw", "python")))
    if sys.platform == "win32":
        return str(Path(sys.base_prefix, "python.exe"))
    return str(Path(sys.executable).resolve())
