"""Whether a requirements file is met. Every launch asks this before anything is installed.

So `packaging` is not there yet, and versions are read from the names of folders because
`importlib.metadata` would add a twentieth to the launch.
"""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_NAME = re.compile(r"[\w.-]+")
_BOUND = re.compile(r"(>=|==|<) *([0-9.]+)")
_METADATA = re.compile(r"([^-]+)(?:-([^-]+).*)?\.(?:dist|egg)-info")
_TESTS = {">=": operator.ge, "==": operator.eq, "<": operator.lt}
_RIVALS = {"pygame_ce": "pygame"}  # both install a folder called pygame


def unmet(requirements: Path, search_path: Iterable[str | Path]) -> list[str]:
    """The names of the requirements that these import folders do not meet."""
    folders = [_installed(folder) for folder in search_path]
    return [name for name, bounds in _read(requirements) if not _is_met(name, bounds, folders)]


def has_rival(search_path: Iterable[str | Path]) -> bool:
    """Whether a package is there that would overwrite the files of one that we need."""
    return any(rival in _installed(folder) for folder in search_path for rival in _RIVALS.values())


def _read(requirements: Path) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for line in requirements.read_text("utf-8").splitlines():
        line = line.partition("#")[0].strip()
        if line.startswith("-r "):
            yield from _read(requirements.parent / line.removeprefix("-r "))
        elif name := _NAME.match(line):
            yield name[0], _BOUND.findall(line)


def _installed(folder: str | Path) -> dict[str, str]:
    try:
        names = os.listdir(folder or ".")  # noqa: PTH208 (a Path for each would slow the launch)
    except OSError:
        return {}
    found = (_METADATA.fullmatch(name) for name in names if name.endswith("-info"))
    return {_key(match[1]): match[2] or "" for match in found if match}


def _is_met(name: str, bounds: list[tuple[str, str]], folders: list[dict[str, str]]) -> bool:
    key = _key(name)
    for installed in folders:
        if _RIVALS.get(key) in installed:
            return False
        if key in installed:
            version = _release(installed[key])
            return all(_TESTS[sign](version, _release(bound)) for sign, bound in bounds)
    return False


def _key(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _release(version: str) -> tuple[int, ...]:
    """The first three numbers, so that 4 and 4.0.0 are the same."""
    return tuple(int(number) for number in [*re.findall("[0-9]+", version), 0, 0, 0][:3])
