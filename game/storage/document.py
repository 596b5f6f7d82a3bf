"""A JSON object in a file that is shared with other windows, and other versions of the game."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..system.busy import patiently
from .disk import json_object, write_whole
from .notices import NewerFormat, Notices, unusable
from .writer import Writer, ignore

Content = dict[str, Any]
Change = Callable[[Content], Content]


def stand_in(path: Path) -> Path:
    """The same in every version, so that each finds it."""
    return path.with_stem(f"{path.stem}-1")


class Document:
    """A file that cannot be used is named and left alone, and a stand-in takes its place.

    `upgrades` holds, for each older version, the change that makes the next of it.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        writer: Writer,
        notices: Notices,
        upgrades: Mapping[int, Change],
    ) -> None:
        self._path = path
        self._version = version
        self._writer = writer
        self._notices = notices
        self._upgrades = upgrades
        self._unwritten: list[Change] = []
        self._in_use: Path | None = None

    def read(self) -> tuple[Path, Content]:
        """The file in use and what it holds, which is nothing if it is not there yet."""
        return self._find(insist_on=None)

    def update(self, change: Change, *, quietly: bool = False) -> None:
        """Have the change made to whatever the file holds by then.

        If a write that is made `quietly` fails, the change waits for the next one.
        """
        self._unwritten.append(change)
        key, give_up = (None, ignore) if quietly else (self, None)
        self._writer.submit(self._path, self._write, key=key, give_up=give_up)

    def _write(self) -> None:
        if changes := self._unwritten.copy():
            # A file that has served and is now out of reach is waited for, and gets no stand-in.
            path, content = self._find(insist_on=self._in_use)
            for change in changes:
                content = change(content)
            text = json.dumps({"version": self._version, **content}, indent=2)
            write_whole(path, f"{text}\n".encode())
            del self._unwritten[: len(changes)]

    def _find(self, insist_on: Path | None) -> tuple[Path, Content]:
        path = self._path
        while (content := self._usable(path, must_open=path == insist_on)) is None:
            path = stand_in(path)
            if not os.path.lexists(path):
                return path, {}
        self._in_use = path
        return path, content

    def _usable(self, path: Path, must_open: bool) -> Content | None:
        try:
            content = json_object(patiently(path.read_bytes))
            version = content.get("version", self._version)
            while type(version) is int and version in self._upgrades:
                content = self._upgrades[version](content) | {"version": version + 1}
                version += 1
            if version != self._version:
                is_newer = isinstance(version, int) and version > self._version
                raise (NewerFormat if is_newer else ValueError)(version)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError) as error:
            if must_open and isinstance(error, OSError):
                raise
            self._notices.name_once(path, unusable(path, error))
            return None
        return content
