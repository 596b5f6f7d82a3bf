"""Writes the app's folder of licences, with a page that lists its native libraries.

`libraries.csv` has a row for each native library. Its `files` are patterns for the files that hold
it, by their bare names: `libSDL2-2.0.so.0` and `SDL2.dll` are both `sdl2`.
"""

import csv
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

PAGE = "README.txt"
_PACKAGES = (
    *("pygame-ce", "platformdirs", "font-fredoka-one", "font-source-sans-pro"),
    *("cattrs", "attrs", "typing-extensions"),
    *(["exceptiongroup"] if sys.version_info < (3, 11) else []),
    "pyinstaller",
)
_LICENCE_FILE = re.compile(
    r"(licen[cs]e|copying|notice|lgpl|ofl)[\w-]*(\.txt|\.md)?", re.IGNORECASE
)
_BARE_NAME = re.compile(r"(?:lib)?(.*?)(?:-[0-9a-f]|\.|$)")
_PREFACE = """\
The software of others in this app

The folders beside this page hold the licence files of Python and of each package.
Below is every native library, with its licence, where its source is, and the files that
hold it or, in some builds, may.

Portions of this software are copyright The FreeType Project (freetype.org).
This software is based in part on the work of the Independent JPEG Group.
"""


class LicenceError(Exception):
    """Raised when the app would include something without its licence."""


def write_licences(folder: Path, libraries: Iterable[str], modules: Iterable[str]) -> None:
    """Replace the folder with the licences of Python, the packages and these native files.

    Raises LicenceError if one is missing.
    """
    text = page(libraries, modules)
    shutil.rmtree(folder, ignore_errors=True)
    owners = {"python": _python_licences()} | {name: _licences_of(name) for name in _PACKAGES}
    for owner, files in owners.items():
        if not files:
            raise LicenceError(f"No licence file of {owner} can be found.")
        (folder / owner).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / owner / file.name)
    (folder / PAGE).write_text(text, "utf-8")


def page(libraries: Iterable[str], modules: Iterable[str]) -> str:
    """Return the page that gives the licence of each native library in the app.

    The arguments are the paths, within the app, of its shared libraries and compiled modules.
    Raises LicenceError if `libraries.csv` has no row for one.
    """
    with Path(__file__).with_name("libraries.csv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table))
    holders: dict[str, set[str]] = {row["name"]: set() for row in rows}

    def note(bare_name: str, shown_as: str) -> bool:
        names = [row["name"] for row in rows if _matches(bare_name, row["files"])]
        for name in names:
            holders[name].add(shown_as)
        return bool(names)

    note("bootloader", "the program itself")
    unnamed = [path.name for path in _paths(libraries) if not note(_bare(path), path.name)]
    for path in _paths(modules):
        owner = _owner(path)
        if not note(owner, "its compiled modules"):
            unnamed.append(str(path))
        elif owner == "python":
            note(_bare(path), path.name)  # it may have a library built in
    if unnamed:
        raise LicenceError(
            f"tools/app/libraries.csv gives no licence for {', '.join(sorted(set(unnamed)))}."
        )
    return _PREFACE + "".join(
        f"\n{row['name']}\n  licence: {row['licence']}\n  source:  {row['home']}\n"
        f"  in:      {', '.join(sorted(files))}\n"
        for row in rows
        if (files := holders[row["name"]])
    )


def _paths(names: Iterable[str]) -> list[PurePosixPath]:
    return [PurePosixPath(name.replace("\\", "/")) for name in names]


def _bare(path: PurePosixPath) -> str:
    """Return a library's file name without its prefix, version and ending."""
    match = _BARE_NAME.match(path.name.lower())
    assert match
    return match[1]


def _matches(bare_name: str, patterns: str) -> bool:
    return any(fnmatchcase(bare_name, pattern) for pattern in patterns.split())


def _owner(module: PurePosixPath) -> str:
    """Return the name of the package that a compiled module belongs to."""
    is_loose = module.parent.name in ("", "lib-dynload")
    return "python" if is_loose and _bare(module) in sys.stdlib_module_names else module.parts[0]


def _python_licences() -> list[Path]:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return [file for folder in folders for file in folder.glob("LICENSE*.txt")]


def _licences_of(package: str) -> list[Path]:
    files = distribution(package).files or []
    return [Path(file.locate()) for file in files if _LICENCE_FILE.fullmatch(file.name)]
