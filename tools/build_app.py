"""Builds the app that needs no Python, for this system, and packs it as an archive in dist/.

On a machine that lacks PyInstaller, it first installs that in `.venv-app`.
"""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from game import __version__
from game.system.launch import run_with

ROOT = Path(__file__).resolve().parent.parent
NAME = "HexAgony"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
# pygame would pull these in wherever they are installed, and the game uses none of them.
_LEFT_OUT = ("numpy", "PIL", "tkinter", "setuptools", "pkg_resources")
# Their metadata names their makers and licences, which must travel with them.
_BUNDLED = ("pygame-ce", "platformdirs", "font-source-sans-pro")
# Every Linux has these, and its graphics driver may need newer ones than the builder's.
_LEFT_TO_LINUX = ("libstdc++.so.6", "libgcc_s.so.1")


def build() -> int:
    work = ROOT / "build" / "app"
    code = subprocess.call([sys.executable, "-m", "PyInstaller", *_options(work)], cwd=ROOT)
    if code == 0:
        for library in _LEFT_TO_LINUX:
            (work / "built" / NAME / "_internal" / library).unlink(missing_ok=True)
        print(_pack(work / "built", ROOT / "dist"))
    return code


def _options(work: Path) -> list[str]:
    pygame_licence = distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt")
    return [
        str(ROOT / "main.py"),
        f"--name={NAME}",
        "--onedir",
        "--windowed",
        "--noupx",  # virus scanners distrust packed programs
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        f"--specpath={work}",
        f"--workpath={work / 'work'}",
        f"--distpath={work / 'built'}",
        f"--icon={ROOT / 'assets' / 'icon.png'}",
        f"--add-data={ROOT / 'assets'}:assets",
        f"--add-data={ROOT / 'sounds'}:sounds",
        f"--add-data={pygame_licence}:pygame",
        "--collect-data=font_source_sans_pro",
        *(f"--copy-metadata={name}" for name in _BUNDLED),
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
    ]


def _pack(built: Path, folder: Path) -> Path:
    """Each system's own kind of archive, which keeps links and permissions."""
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
    command = ["-m", "tools.build_app"]
    sys.exit(run_with(ROOT / ".venv-app", ROOT / "requirements-app.txt", command, build))
