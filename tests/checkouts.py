"""A copy of the launchers, with a fake game that records how it was started.

Message boxes are written to a file and not shown.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

from .games import ROOT

WINDOWS = sys.platform == "win32"
LAUNCHER = "play-windows.bat" if WINDOWS else "play-linux.sh"
CLI = """
import json, os, sys

def main(arguments):
    seen = {"prefix": sys.prefix, "arguments": arguments, "pid": os.getpid()}
    with open(os.environ["SEEN"], "w") as file:
        json.dump(seen | {"program": os.path.basename(sys.executable)}, file)
    return 7
"""
ZENITY = """#!/bin/sh
echo "$@" >> "$DIALOGS"
case $1 in --progress) read -r _ ;; esac
"""
NO_PACKAGES = "import sys; sys.path[:] = [p for p in sys.path if not p.endswith('site-packages')]"
WINDOWS_BOXES = """
import ctypes, os

def box(owner, text, title, kind):
    with open(os.environ["DIALOGS"], "a", encoding="utf-8") as file:
        print(text if isinstance(text, str) else text.decode(), file=file)

ctypes.windll.user32.MessageBoxW = ctypes.windll.user32.MessageBoxA = box
"""


class Checkout:
    """A copy of the source in a scratch folder, which can be launched as a player would.

    Its one requirement is a tiny wheel in a folder, so that pip needs no network.
    """

    def __init__(self, scratch):
        self.root = scratch / "mes jeux d'été"
        self.venv = self.root / ".venv"
        self.wheels = scratch / "wheels"
        self.programs = scratch / "programs"
        self._dialogs = scratch / "dialogs"
        self._seen = scratch / "seen.json"
        for name in ("game/system", "game/text", "assets/translations"):
            shutil.copytree(ROOT / name, self.root / name)
        for name in ("main.py", "play-linux.sh", "play-macos.command", "play-windows.bat"):
            shutil.copy(ROOT / name, self.root / name)
        (self.root / "game" / "__init__.py").touch()
        (self.root / "game" / "cli.py").write_text(CLI)
        (self.root / "requirements.txt").write_text("tile-glue>=1\n")
        self.wheels.mkdir()
        self.programs.mkdir()
        self._dialogs.touch()
        self.customise_python(NO_PACKAGES + (WINDOWS_BOXES if WINDOWS else ""))
        if not WINDOWS:
            self.add_program("zenity", ZENITY)
            self.add_program("notify-send", ZENITY)

    @property
    def boxes(self):
        return self._dialogs.read_text("utf-8")

    @property
    def seen(self):
        """The Python, arguments and process id that the fake game last ran with, or None."""
        text = self._seen.read_text() if self._seen.exists() else ""
        return json.loads(text) if text else None

    def add_program(self, name, script):
        (self.programs / name).write_text(script)
        (self.programs / name).chmod(0o755)

    def customise_python(self, code):
        with (self.programs / "sitecustomize.py").open("a") as file:
            file.write(f"\n{code}\n")

    def publish(self, version):
        info = f"tile_glue-{version}.dist-info"
        with zipfile.ZipFile(self.wheels / f"tile_glue-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("tile_glue.py", "")
            wheel.writestr(f"{info}/RECORD", "")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tile-glue\nVersion: {version}\n"
            )

    def set_up(self):
        """Launch once, which installs the wheel, and then remove the wheel from its folder."""
        self.publish("1.0")
        assert self.run()[0] == 7
        next(self.wheels.iterdir()).unlink()

    def copy_environment(self, other):
        shutil.copytree(other.venv, self.venv, symlinks=True)

    def start(self, *arguments, launcher=None, **variables):
        self._seen.unlink(missing_ok=True)
        environment = {
            "PATH": str(self.programs),
            "PYTHONPATH": str(self.programs),
            "PYTHONIOENCODING": "utf-8",
            "LANGUAGE": "en",
            "DISPLAY": "none",
            "DIALOGS": str(self._dialogs),
            "SEEN": str(self._seen),
            "TMPDIR": str(self.programs.parent),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
        }
        if WINDOWS:
            needed = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "TEMP")
            environment |= {name: os.environ[name] for name in needed if name in os.environ}
        command = [self.root / launcher] if launcher else [sys.executable, self.root / "main.py"]
        return subprocess.Popen(
            [*command, *arguments],
            cwd=self.wheels,
            env=environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # As in a terminal of its own, Ctrl-C reaches it and all that it starts.
            start_new_session=not WINDOWS,
            preexec_fn=None if WINDOWS else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def run(self, *arguments, **options):
        """Launch and wait. Return the exit code, what the fake game recorded, and the output."""
        process = self.start(*arguments, **options)
        said, _ = process.communicate(timeout=240)
        assert "Traceback" not in said
        assert WINDOWS or self.seen is None or self.seen["pid"] == process.pid
        return process.returncode, self.seen, said.splitlines()

    def python_on_path(self):
        """Put this Python on the launcher's PATH, and return any variables that this takes."""
        if WINDOWS:
            return {"PATH": str(Path(sys.executable).parent)}
        self.add_program("python3", f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        return {}
