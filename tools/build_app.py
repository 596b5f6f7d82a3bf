"""Builds the app that needs no Python, for this system, and packs it as an archive in dist/.

On a machine that lacks PyInstaller, it first installs that in `.venv-app`.
"""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from game import __version__
from game.system.environment import run_in
from game.system.resources import ROOT

NAME = "HexAgony"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def build() -> int:
    """Build and pack the app, and return PyInstaller's exit code."""
    work = ROOT / "build" / f"app-{sys.platform}"
    built = work / "built"
    options = [
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        f"--workpath={work / 'work'}",
        f"--distpath={built}",
        str(ROOT / "tools" / "app" / f"{NAME}.spec"),
    ]
    code = subprocess.call([sys.executable, "-m", "PyInstaller", *options], cwd=ROOT)
    if code == 0:
        if sys.platform != "darwin":  # a bundle is signed, and has them in its Resources
            (built / NAME / "_internal" / "licences").rename(built / NAME / "licences")
        print(_pack(built, ROOT / "dist"))
    return code


def _pack(built: Path, folder: Path) -> Path:
    """Pack the built app in this system's usual archive, which keeps links and permissions."""
    system = _SYSTEMS.get(sys.platform, sys.platform)
    stem = folder / f"{NAME}-{__version__}-{system}-{platform.machine().lower()}"
    folder.mkdir(exist_ok=True)
    if system == "macos":
        archive = Path(f"{stem}.zip")
        subprocess.check_call(["ditto", "-ck", "--keepParent", built / f"{NAME}.app", archive])
        return archive
    kind = "zip" if system == "windows" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, built, NAME))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    folder = ROOT / ".venv-app"
    if find_spec("PyInstaller") or Path(sys.prefix) == folder:
        sys.exit(build())
    sys.exit(run_in(folder, ROOT / "requirements-app.txt", ["-m", "tools.build_app"]))
