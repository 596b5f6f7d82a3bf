"""Chooses what to go on from: a JSON file, its backup, or what is in memory."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from ..system.busy import patiently
from .disk import Content, Upgrade, json_object
from .names import stand_in
from .notices import NewerFormat, Notices

Value = TypeVar("Value")


@dataclass(frozen=True)
class Format(Generic[Value]):
    name: str
    version: int
    read: Callable[[Content], tuple[Value, bool]]
    """Converts JSON to a value without its bad fields. The flag is true if there were none."""
    write: Callable[[Value], Content]
    join: Callable[[Value, Value], Value]
    """Merges two values that were saved separately."""
    upgrade: Upgrade = lambda _, content: content
    """Brings JSON in an older format up to date. The store sets it."""

    def encoded(self, value: Value) -> bytes:
        return f"{json.dumps({'version': self.version, **self.write(value)}, indent=2)}\n".encode()


class FileHealth(IntEnum):
    """How far a file can be trusted, from least to most."""

    MISSING = auto()
    DAMAGED = auto()
    READABLE = auto()
    """It makes sense, but its keys are not those that we write: it may have lost some."""
    WHOLE = auto()


@dataclass(frozen=True)
class Copy(Generic[Value]):
    path: Path
    state: FileHealth
    value: Value
    version: int = 0
    """The version of the file's format, or 0 if that is not known."""
    content: bytes = b""
    error: Exception | None = None
    """Why it is off limits, and counts as missing: it is newer, or cannot be opened."""


@dataclass(frozen=True)
class Findings(Generic[Value]):
    path: Path
    """The file to use: the first choice, or its stand-in."""
    best: Copy[Value]
    """The soundest copy. Its value includes all that was joined to it."""
    stand_ins: list[Path]
    """The stand-ins that were joined to it, and can be deleted."""
    to_set_aside: list[Copy[Value]]
    """Whatever a repair would replace or remove, and may hold something that the value lacks."""
    needs_repair: bool


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup.json")


def examine(
    path: Path,
    form: Format[Value],
    known: Copy[Value] | None,
    is_backup_news: bool,
    notices: Notices,
) -> Findings[Value]:
    """Read a file, its backup and its stand-ins, and tell the player of any fault.

    `known` is what was last read or written. Raises OSError if its file is now out of reach.
    """
    spares = [known] if known else []
    while True:
        main = _read(path, form)
        backup = _read(backup_of(path), form, like=main)
        if known and known.path == path and isinstance(main.error, OSError):
            raise main.error
        is_for_newer = isinstance(backup.error, NewerFormat) and main.state < FileHealth.READABLE
        if not (error := main.error or (backup.error if is_for_newer else None)):
            break
        notices.name_once(path if main.error else backup.path, error)
        spares += [backup] * (backup.state >= FileHealth.READABLE)
        path = stand_in(path)
    # What we wrote last may be ahead of the backup, unless another window has written that since.
    best = _best(main, *((backup, *spares) if is_backup_news else (*spares, backup)))
    # A file in an older format than its backup was begun afresh, so each has what the other lacks.
    joined = [main] * (0 < main.version < best.version) + [*_stand_ins(path, form)]
    was_there = main.state is not FileHealth.MISSING or best.path in (path, backup.path)
    is_lost = main.state is FileHealth.DAMAGED or (
        main is not best and was_there and main not in joined
    )
    if is_lost:
        notices.tell_of_loss(
            path, main.state is FileHealth.MISSING, best.state >= FileHealth.READABLE
        )
    is_backup_spare = best.state >= FileHealth.READABLE and not backup.error
    replaced = [main] * (is_lost or bool(joined)) + [backup] * (not is_backup_spare) + joined
    is_sound = main.state is FileHealth.WHOLE and backup.content == main.content
    return Findings(
        path,
        replace(best, value=reduce(form.join, (copy.value for copy in joined), best.value)),
        [copy.path for copy in joined if copy is not main],
        [copy for copy in replaced if copy.state is not FileHealth.MISSING],
        needs_repair=bool(joined) or not (is_sound or best.state is FileHealth.MISSING),
    )


def _best(*copies: Copy[Value]) -> Copy[Value]:
    """Return the soundest copy. Of two that may have lost keys, that is the newer or longer."""
    return max(
        copies,
        key=lambda copy: (
            copy.state,
            (copy.version, len(copy.content)) if copy.state is FileHealth.READABLE else (),
        ),
    )


def _stand_ins(path: Path, form: Format[Value]) -> Iterator[Copy[Value]]:
    while os.path.lexists(path := stand_in(path)):
        if not (copy := _read(path, form)).error:
            yield replace(copy, value=_best(copy, _read(backup_of(path), form, copy)).value)


def _read(path: Path, form: Format[Value], like: Copy[Value] | None = None) -> Copy[Value]:
    """Read a file or its backup. If its bytes equal those of `like`, reuse that one's value."""
    copy = Copy(path, FileHealth.MISSING, form.read({})[0])
    try:
        copy = replace(copy, state=FileHealth.DAMAGED, content=patiently(path.read_bytes))
        if like and copy.content and copy.content == like.content:
            return replace(like, path=path)
        version = (found := json_object(copy.content)).get("version")
        if type(version) is int and version > form.version:
            raise NewerFormat(version)
    except (OSError, NewerFormat) as error:
        is_absent = isinstance(error, FileNotFoundError | NotADirectoryError)
        return replace(copy, state=FileHealth.MISSING, error=None if is_absent else error)
    except ValueError:
        return copy
    value, is_all = form.read(found := form.upgrade(path, found))
    if not is_all:
        return replace(copy, value=value)
    state = FileHealth.WHOLE if found == json.loads(form.encoded(value)) else FileHealth.READABLE
    return Copy(path, state, value, version if type(version) is int else 0, copy.content)
