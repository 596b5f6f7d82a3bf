"""Which games the folder holds and which are finished, known without reading them all."""

from __future__ import annotations

import json
import os
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from .disk import read_object, write_whole

SUFFIX = ".hexagony"
_LAST_SECOND = 2**33  # a file may claim a date that no calendar holds


@dataclass(frozen=True)
class SavedGame:
    """A row in the list of games. It is another row once its file has changed."""

    path: Path
    finished: bool
    modified_ns: int = field(repr=False)

    @property
    def modified(self) -> datetime:
        return datetime.fromtimestamp(min(max(self.modified_ns / 1e9, 86_400), _LAST_SECOND))


class Entry(NamedTuple):
    """A file as it was when the folder was listed. Entries sort by age."""

    modified_ns: int
    name: str
    size: int

    @classmethod
    def of(cls, file: Path | os.DirEntry[str]) -> Entry:
        status = file.stat()
        return cls(status.st_mtime_ns, file.name, status.st_size)

    @property
    def mark(self) -> str:
        return f"{self.modified_ns} {self.size} {self.name}"


class State(Enum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    DAMAGED = "damaged"


class Catalogue:
    """The state of each file as last read. Its index is only a cache, and may be lost."""

    def __init__(self, folder: Path, index: Path) -> None:
        self.folder = folder
        self.index = index
        self._guard = threading.Lock()
        self._states = self._recall()
        self._has_news = False

    def entries(self) -> list[Entry]:
        """The records in the folder now, the newest first."""
        entries = []
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                # macOS keeps a file's Finder data under its name, with "._" in front.
                if file.name.lower().endswith(SUFFIX) and not file.name.startswith("._"):
                    try:
                        if file.is_file():
                            entries.append(Entry.of(file))
                    except OSError:
                        continue
        return sorted(entries, reverse=True)

    def state(self, entry: Entry) -> State | None:
        return self._states.get(entry.mark)

    def note(self, entry: Entry, state: State) -> bool:
        """Returns whether that is news."""
        with self._guard:
            is_news = self._states.get(entry.mark) is not state
            self._states[entry.mark] = state
            self._has_news |= is_news and state is not State.DAMAGED
        return is_news

    @property
    def has_news(self) -> bool:
        return self._has_news

    def remember(self) -> None:
        """Write the index. Damaged files stay out, as a fault may pass or an update cure it."""
        with self._guard:
            ours, self._has_news = dict(self._states), False
        states = self._recall() | ours
        marks = [entry.mark for entry in self.entries()]
        index = {
            state.value: [mark for mark in marks if states.get(mark) is state]
            for state in (State.UNFINISHED, State.FINISHED)
        }
        write_whole(self.index, json.dumps(index).encode())

    def _recall(self) -> dict[str, State]:
        states: dict[str, State] = {}
        with suppress(OSError, ValueError, TypeError):
            for word, marks in read_object(self.index).items():
                states.update(dict.fromkeys(marks, State(word)))
        return states
