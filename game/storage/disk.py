"""File operations that stay safe through a kill, a power cut or a second window."""

from __future__ import annotations

import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..rules import MAX_BYTES
from ..system.busy import patiently

Content = dict[str, Any]
"""A JSON object."""
Change = Callable[[Content], Content]
Upgrade = Callable[[Path, Content], Content]
"""A function that converts a file's JSON from an older format to the present one."""

SET_ASIDE = "set-aside"
_DRAFT = ".draft"
_ABANDONED_AFTER = 600  # seconds, far longer than any write takes


def read_bytes(path: Path, patience: float | None = None) -> bytes:
    """Read a saved game's bytes, up to one more than the longest record may have."""
    with patiently(lambda: path.open("rb"), patience) as file:
        return file.read(MAX_BYTES + 1)


def json_object(text: bytes) -> Content:
    """Parse a JSON object. Raises ValueError if the text is anything else."""
    with suppress(RecursionError):
        if isinstance(content := json.loads(text), dict):
            return content
    raise ValueError("not a JSON object")


def stamp(path: Path) -> object:
    """Return a fingerprint of a file's status, which changes when the file does."""
    try:
        status = path.stat()
    except OSError as error:
        return error.errno
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def write_whole(path: Path, content: bytes) -> None:
    """Write a file atomically, so that it always holds either the old or the new content."""
    path = Path(os.path.realpath(path))  # a link stays a link, and what it leads to is replaced
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}{_DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if sys.platform != "win32":  # where a read-only draft could not be removed
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def set_aside(path: Path, content: bytes) -> None:
    """Save a copy of a file's content in the `set-aside` folder.

    The copy's name includes a hash of the content, so it never replaces anything else.
    """
    from hashlib import sha256

    name = f"{path.stem}-{sha256(content).hexdigest()[:16]}{path.suffix}"
    if not os.path.lexists(kept := path.parent / SET_ASIDE / name):
        write_whole(kept, content)


def move(source: Path, target: Path) -> None:
    """Move a file, also to another disk. A failure leaves no copy, and raises OSError."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        patiently(lambda: shutil.move(source, target))
    except OSError:
        if os.path.lexists(source):
            target.unlink(missing_ok=True)
        raise


def sweep_drafts(folder: Path) -> None:
    """Delete the half-written temporary files that a killed program left in a folder."""
    with suppress(OSError):
        for draft in folder.glob(f".*{_DRAFT}"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _sync(descriptor: int) -> None:
    """Force an open file's data onto the disk itself."""
    os.fsync(descriptor)
    if sys.platform != "win32":
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # macOS leaves it in the drive's cache
            with suppress(OSError):  # not every file system can do this
                fcntl.fcntl(descriptor, full_sync)


def _sync_folder(folder: Path) -> None:
    """Force a folder's entries onto the disk, so that a rename outlasts a power cut.

    Windows and some file systems cannot do this.
    """
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
