"""The latest reviews on disk. They can be worked out again, so no fault here is told."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

from ...storage import Store
from ...storage.disk import read_bytes, sweep_drafts, write_whole

_MOST_FILES = 1000
_SUFFIX = ".json.gz"


class Cache:
    """Keeps reviews by their keys. When it is full, the oldest goes."""

    def __init__(self, store: Store) -> None:
        self._folder = store.home / "reviews"
        self._writer = store.writer

    def read(self, key: str) -> bytes | None:
        with suppress(OSError):
            return read_bytes(self._folder / f"{key}{_SUFFIX}", patience=0)
        return None

    def write(self, key: str, content: bytes) -> None:
        """Returns at once."""
        path = self._folder / f"{key}{_SUFFIX}"
        self._writer.submit(path, partial(self._write, path, content), key=path, quietly=True)

    def _write(self, path: Path, content: bytes) -> None:
        write_whole(path, content)
        sweep_drafts(self._folder)
        files = sorted(self._folder.glob(f"*{_SUFFIX}"), key=lambda file: file.stat().st_mtime_ns)
        for file in files[:-_MOST_FILES]:
            file.unlink()
