"""A JSON file with no backup, as used for the settings and for the order of the games."""

from __future__ import annotations

import json
import os
from functools import reduce
from pathlib import Path

from ..system.busy import patiently
from .disk import Change, Content, Upgrade, json_object, write_whole
from .names import stand_in
from .notices import NewerFormat
from .writer import Writer


class Document:
    """A JSON object in a file that several windows may read and change.

    If the file is damaged or too new, it is left alone, and a stand-in such as `settings-1.json` is
    used.
    """

    def __init__(
        self, path: Path, version: int, writer: Writer, upgrade: Upgrade, indent: int | None = 2
    ) -> None:
        self.path = path
        """The path in use: that of the file itself, or of its stand-in."""
        self._first_choice = path
        self._version = version
        self._writer = writer
        self._upgrade = upgrade
        self._indent = indent
        self.unwritten: list[Change] = []

    def read(self, must_open: Path | None = None) -> Content:
        """Return the file's JSON object, or an empty one if there is no file yet.

        Raises OSError, rather than going on to a stand-in, if the file `must_open` cannot be
        opened.
        """
        path = self._first_choice
        while (content := self._usable(path, path == must_open)) is None:
            path = stand_in(path)
            if not os.path.lexists(path):
                break
        self.path = path
        return content or {}

    def update(self, change: Change, *, quietly: bool = False) -> None:
        """Queue a change, which is applied to whatever the file holds when it is written.

        If a write that is made `quietly` fails, the change waits for the next one.
        """
        self.unwritten.append(change)
        self._writer.submit(self._first_choice, self._write, key=self, quietly=quietly)

    def _write(self) -> None:
        changes = self.unwritten.copy()
        # If the file in use cannot be opened, fail and try again later, rather than use a stand-in.
        content = reduce(lambda old, change: change(old), changes, self.read(must_open=self.path))
        text = json.dumps({"version": self._version, **content}, indent=self._indent)
        write_whole(self.path, f"{text}\n".encode())
        del self.unwritten[: len(changes)]

    def _usable(self, path: Path, must_open: bool) -> Content | None:
        """Return a file's JSON in the present format, or else tell the player and return None."""
        try:
            content = self._upgrade(path, json_object(patiently(path.read_bytes)))
            if (version := content.get("version", self._version)) != self._version:
                is_newer = isinstance(version, int) and version > self._version
                raise (NewerFormat if is_newer else ValueError)(version)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError) as error:
            if must_open and isinstance(error, OSError):
                raise
            self._writer.notices.name_once(path, error)
            return None
        return content
