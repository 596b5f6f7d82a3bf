"""A folder of things that can be worked out again, so that no fault in it is worth a word."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

from .disk import read_bytes, sweep_drafts, write_whole
from .writer import Writer, ignore

_MOST_FILES = 1000
_SUFFIX = ".json.gz"


class Cache:
    """When it is full, the oldest goes."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self._folder = folder
        self._writer = writer

    def read(self, key: str) -> bytes | None:
        with suppress(OSError):
            return read_bytes(self._folder / f"{key}{_SUFFIX}", patience=0)
        return None

    def write(self, key: str, content: bytes) -> None:
        """Returns at once."""
        path = self._folder / f"{key}{_SUFFIX}"
        self._writer.submit(path, partial(self._write, path, content), key=path, give_up=ignore)

    def _write(self, path: Path, content: bytes) -> None:
        write_whole(path, content)
        sweep_drafts(self._folder)
        files = sorted(self._folder.glob(f"*{_SUFFIX}"), key=lambda file: file.stat().st_mtime_ns)
        for file in files[:-_MOST_FILES]:
            file.unlink()
