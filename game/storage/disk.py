"""Reads and writes that a kill, a power cut or a second window cannot spoil."""

from __future__ import annotations

import errno
import json
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..rules import MAX_BYTES
from ..system.busy import patiently

SET_ASIDE = "set-aside"
_DRAFT = ".draft"
_ABANDONED_AFTER = 600  # seconds, far longer than any write takes


def read_bytes(path: Path, patience: float | None = None) -> bytes:
    """The file's start: enough for any record, and to tell that a longer file is none."""
    with patiently(lambda: path.open("rb"), patience) as file:
        return file.read(MAX_BYTES + 1)


def json_object(text: bytes) -> dict[str, Any]:
    """Raises ValueError if it is anything else."""
    try:
        content = json.loads(text)
    except RecursionError:
        content = None
    if not isinstance(content, dict):
        raise ValueError("not a JSON object")
    return content


def write_whole(path: Path, content: bytes, modified_ns: int | None = None) -> None:
    """Replace the file in one step, so that it is always either the old or the new."""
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
        if modified_ns is not None:
            with suppress(OSError):
                os.utime(draft, ns=(modified_ns, modified_ns))
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def set_aside(path: Path, content: bytes) -> None:
    """Keep what a file held. The name is made of that, so it never replaces anything else."""
    from hashlib import sha256

    name = f"{path.stem}-{sha256(content).hexdigest()[:16]}{path.suffix}"
    if not os.path.lexists(kept := path.parent / SET_ASIDE / name):
        write_whole(kept, content)


def move(source: Path, target: Path) -> None:
    """Also from one disk to another, as either folder may be a link. A failure leaves no copy."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        patiently(lambda: source.rename(target))
    except FileNotFoundError:
        pass
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        _move_by_copying(source, target)


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed program left half written."""
    with suppress(OSError):
        for draft in folder.glob(f".*{_DRAFT}"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _move_by_copying(source: Path, target: Path) -> None:
    try:
        patiently(lambda: shutil.copy2(source, target, follow_symlinks=False))
        patiently(lambda: source.unlink(missing_ok=True))
    except OSError:
        with suppress(OSError):
            patiently(target.unlink)
        raise


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform != "win32":
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # macOS leaves it in the drive's cache
            with suppress(OSError):  # not every file system can do this
                fcntl.fcntl(descriptor, full_sync)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
