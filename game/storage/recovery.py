"""Recovers a JSON file from the best of the file, its backup and the copy in memory."""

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
    """The name and version of a JSON file that has a backup, and how to convert its value."""

    name: str
    version: int
    read: Callable[[Content], tuple[Value, bool]]
    """The function that reads the value from JSON, and says whether all of that was valid."""
    write: Callable[[Value], Content]
    join: Callable[[Value, Value], Value]
    """The function that merges two values which were saved separately."""
    upgrade: Upgrade = lambda _, content: content
    """The function that converts JSON from an older format. The store sets it."""

    def encoded(self, value: Value) -> bytes:
        """Return the bytes of the file that holds this value."""
        return f"{json.dumps({'version': self.version, **self.write(value)}, indent=2)}\n".encode()


class FileHealth(IntEnum):
    """How far a file can be trusted, from least to most."""

    MISSING = auto()
    DAMAGED = auto()
    READABLE = auto()
    """The file is valid, but its keys are not those that we write, so it may have lost some."""
    WHOLE = auto()


@dataclass(frozen=True)
class FileCopy(Generic[Value]):
    """What was read from one copy of a file: the file itself, its backup or a stand-in."""

    path: Path
    health: FileHealth
    value: Value
    version: int = 0
    """The version of the file's format, or 0 if that is not known."""
    content: bytes = b""
    error: Exception | None = None
    """The reason why the file counts as missing though it is there: too new, or unreadable."""


@dataclass(frozen=True)
class Findings(Generic[Value]):
    """The outcome of examining a file and its backup: what to use, and what to repair."""

    path: Path
    """The path to save to: the file's own, or another beside it if the file must be left alone."""
    best: FileCopy[Value]
    """The soundest copy, with the values of any stand-ins merged into its own."""
    stand_ins: list[Path]
    """The stand-ins that were merged into the best copy, and can be deleted."""
    to_set_aside: list[FileCopy[Value]]
    """The copies to save before a repair replaces them, as they may hold something more."""
    needs_repair: bool


def backup_of(path: Path) -> Path:
    """Return the path of a file's backup."""
    return path.with_suffix(".backup.json")


def examine(
    path: Path,
    form: Format[Value],
    known: FileCopy[Value] | None,
    is_backup_news: bool,
    notices: Notices,
) -> Findings[Value]:
    """Read a file, its backup and its stand-ins, choose the best, and report any fault.

    `known` is the copy that was last read or written. Raises OSError if its file can no longer be
    opened.
    """
    spares = [known] if known else []
    while True:
        main = _read(path, form)
        backup = _read(backup_of(path), form, like=main)
        if known and known.path == path and isinstance(main.error, OSError):
            raise main.error
        is_for_newer = isinstance(backup.error, NewerFormat) and main.health < FileHealth.READABLE
        if not (error := main.error or (backup.error if is_for_newer else None)):
            break
        notices.name_once(path if main.error else backup.path, error)
        spares += [backup] * (backup.health >= FileHealth.READABLE)
        path = stand_in(path)
    # What we wrote last may be ahead of the backup, unless another window has written that since.
    best = _best(main, *((backup, *spares) if is_backup_news else (*spares, backup)))
    # A file in an older format than its backup was begun afresh, so each has what the other lacks.
    joined = [main] * (0 < main.version < best.version) + [*_stand_ins(path, form)]
    was_there = main.health is not FileHealth.MISSING or best.path in (path, backup.path)
    is_lost = main.health is FileHealth.DAMAGED or (
        main is not best and was_there and main not in joined
    )
    if is_lost:
        notices.tell_of_loss(
            path, main.health is FileHealth.MISSING, best.health >= FileHealth.READABLE
        )
    is_backup_spare = best.health >= FileHealth.READABLE and not backup.error
    replaced = [main] * (is_lost or bool(joined)) + [backup] * (not is_backup_spare) + joined
    is_sound = main.health is FileHealth.WHOLE and backup.content == main.content
    return Findings(
        path,
        replace(best, value=reduce(form.join, (copy.value for copy in joined), best.value)),
        [copy.path for copy in joined if copy is not main],
        [copy for copy in replaced if copy.health is not FileHealth.MISSING],
        needs_repair=bool(joined) or not (is_sound or best.health is FileHealth.MISSING),
    )


def _best(*copies: FileCopy[Value]) -> FileCopy[Value]:
    """Return the least damaged copy of a file.

    Of two that may have lost some keys, it takes that of the newer format, and then the longer.
    """
    return max(
        copies,
        key=lambda copy: (
            copy.health,
            (copy.version, len(copy.content)) if copy.health is FileHealth.READABLE else (),
        ),
    )


def _stand_ins(path: Path, form: Format[Value]) -> Iterator[FileCopy[Value]]:
    """Yield what each stand-in of a file holds, taken from its backup if that is sounder."""
    while os.path.lexists(path := stand_in(path)):
        if not (copy := _read(path, form)).error:
            yield replace(copy, value=_best(copy, _read(backup_of(path), form, copy)).value)


def _read(path: Path, form: Format[Value], like: FileCopy[Value] | None = None) -> FileCopy[Value]:
    """Read a file or its backup. If its bytes equal those of `like`, reuse that one's value."""
    copy = FileCopy(path, FileHealth.MISSING, form.read({})[0])
    try:
        copy = replace(copy, health=FileHealth.DAMAGED, content=patiently(path.read_bytes))
        if like and copy.content and copy.content == like.content:
            return replace(like, path=path)
        version = (found := json_object(copy.content)).get("version")
        if type(version) is int and version > form.version:
            raise NewerFormat(version)
    except (OSError, NewerFormat) as error:
        is_absent = isinstance(error, FileNotFoundError | NotADirectoryError)
        return replace(copy, health=FileHealth.MISSING, error=None if is_absent else error)
    except ValueError:
        return copy
    value, is_all = form.read(found := form.upgrade(path, found))
    if not is_all:
        return replace(copy, value=value)
    health = FileHealth.WHOLE if found == json.loads(form.encoded(value)) else FileHealth.READABLE
    return FileCopy(path, health, value, version if type(version) is int else 0, copy.content)
