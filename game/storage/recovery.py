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
from .disk import json_object
from .document import Content, stand_in
from .notices import NewerFormat

Value = TypeVar("Value")


@dataclass(frozen=True)
class Format(Generic[Value]):
    name: str
    version: int
    read: Callable[[Content], tuple[Value, bool]]
    """Gives as much as makes sense, of this version or an older one, and whether that was all."""
    write: Callable[[Value], Content]
    join: Callable[[Value, Value], Value]
    """Makes one of two that were kept apart."""

    def encoded(self, value: Value) -> bytes:
        return f"{json.dumps({'version': self.version, **self.write(value)}, indent=2)}\n".encode()


class State(IntEnum):
    """How far a file can be trusted, from least to most."""

    MISSING = auto()
    OFF_LIMITS = auto()
    """It is from a newer version, or cannot be opened."""
    DAMAGED = auto()
    READABLE = auto()
    """It makes sense, but its keys are not those that we write: it may have lost some."""
    WHOLE = auto()


@dataclass(frozen=True)
class Copy(Generic[Value]):
    path: Path
    state: State
    value: Value
    content: bytes = b""
    is_older: bool = False
    """Whether an earlier version of the game wrote it."""
    error: Exception | None = None
    """Why it is off limits."""


@dataclass(frozen=True)
class Findings(Generic[Value]):
    main: Copy[Value]
    backup: Copy[Value]
    best: Copy[Value]
    passed_over: list[Copy[Value]]
    """The files that are off limits, for which `main` stands in."""
    joined: list[Copy[Value]]
    value: Value
    """That of the best, with those that were joined to it."""

    @property
    def is_main_lost(self) -> bool:
        """Whether the file is damaged, or gone though it was there once."""
        if self.main is not self.best:
            was_there = self.main.state is not State.MISSING or self.best.path in (
                self.main.path,
                self.backup.path,
            )
            return was_there and self.main not in self.joined
        return self.main.state is State.DAMAGED

    @property
    def needs_repair(self) -> bool:
        is_sound = self.main.state is State.WHOLE and self.backup.content == self.main.content
        return bool(self.joined) or (self.best.state >= State.DAMAGED and not is_sound)

    @property
    def to_set_aside(self) -> list[Copy[Value]]:
        """Whatever would be replaced or removed, and may hold something that the value lacks."""
        is_backup_spare = self.best.state >= State.READABLE and not self.backup.error
        lost = [self.main] * self.is_main_lost + [self.backup] * (not is_backup_spare)
        return [copy for copy in (*lost, *self.joined) if copy.state is not State.MISSING]


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup.json")


def examine(
    path: Path, form: Format[Value], known: Copy[Value] | None, is_backup_news: bool
) -> Findings[Value]:
    """`known` is what was last read or written. Raises OSError if its file is now out of reach."""
    passed_over, spares = [], [known] if known else []
    while True:
        main = _read(path, form)
        backup = _read(backup_of(path), form, like=main)
        if known and known.path == path and isinstance(main.error, OSError):
            raise main.error
        is_for_newer = isinstance(backup.error, NewerFormat) and main.state < State.READABLE
        if not (main.error or is_for_newer):
            break
        passed_over.append(main if main.error else backup)
        spares += [backup] * (backup.state >= State.READABLE)
        path = stand_in(path)
    # What we wrote last may be ahead of the backup, unless another window has written that since.
    best = _best(main, *((backup, *spares) if is_backup_news else (*spares, backup)))
    joined = [main] * (main.is_older and main is not best) + [*_stand_ins(path, form)]
    value = reduce(form.join, (copy.value for copy in joined), best.value)
    return Findings(main, backup, best, passed_over, joined, value)


def _best(first: Copy[Value], *others: Copy[Value]) -> Copy[Value]:
    return max((first, *(copy for copy in others if not copy.error)), key=lambda copy: copy.state)


def _stand_ins(path: Path, form: Format[Value]) -> Iterator[Copy[Value]]:
    while os.path.lexists(path := stand_in(path)):
        if not (copy := _read(path, form)).error:
            yield replace(copy, value=_best(copy, _read(backup_of(path), form, copy)).value)


def _read(path: Path, form: Format[Value], like: Copy[Value] | None = None) -> Copy[Value]:
    """If it is the same as the copy that it is `like`, it is not parsed again."""
    content, error = b"", None
    try:
        content = patiently(path.read_bytes)
        if like and content and content == like.content:
            return replace(like, path=path)
        version = (found := json_object(content)).get("version")
        if type(version) is int and version > form.version:
            raise NewerFormat(version)
    except (FileNotFoundError, NotADirectoryError):
        state = State.MISSING
    except (OSError, NewerFormat) as cause:
        state, error = State.OFF_LIMITS, cause
    except ValueError:
        state = State.DAMAGED
    else:
        value, is_all = form.read(found)
        if not is_all:
            return Copy(path, State.DAMAGED, value, content)
        is_whole = found == json.loads(form.encoded(value))
        state = State.WHOLE if is_whole else State.READABLE
        return Copy(path, state, value, content, is_older=version in range(1, form.version))
    return Copy(path, state, form.read({})[0], content, error=error)
