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
_LARGE = 200  # games; a smaller folder is listed in a millisecond or two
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

    def rank(self) -> tuple[bool, int]:
        """Its place in the list: the unfinished first, and then the newest."""
        return self.finished, -self.modified_ns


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
    """The state of each file as last read. Its two files are caches, and may be lost."""

    def __init__(self, folder: Path, index: Path) -> None:
        self.folder = folder
        self.index = index
        self._bookmark = index.with_name("bookmark.json")
        self._guard = threading.Lock()
        self._states: dict[str, State] = {}
        self._is_recalled = False
        self._has_news = False

    def entries(self) -> list[Entry]:
        """The records in the folder now, the newest first."""
        with self._guard:
            if not self._is_recalled:
                self._states, self._is_recalled = self._recall() | self._states, True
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

    def bookmarked(self) -> list[Entry] | None:
        """A large folder's latest unfinished game, if any; None if the folder must be listed."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            bookmark = read_object(self._bookmark)
            entries = [Entry(*fields) for fields in bookmark["unfinished"]]
            if bookmark["folder"] == self.folder.stat().st_mtime_ns and all(
                Entry.of(self.folder / entry.name) == entry for entry in entries
            ):
                return entries
        return None

    def state(self, entry: Entry) -> State | None:
        return self._states.get(entry.mark)

    def note(self, entry: Entry, state: State) -> None:
        with self._guard:
            is_news = self._states.get(entry.mark) is not state
            self._states[entry.mark] = state
            self._has_news |= is_news and state is not State.DAMAGED

    @property
    def has_news(self) -> bool:
        return self._has_news

    def remember(self) -> None:
        """Write the index. Damaged files stay out, as a fault may pass or an update cure it."""
        with self._guard:
            ours, self._has_news = dict(self._states), False
        states = self._recall() | ours
        folder_modified_ns = self.folder.stat().st_mtime_ns
        entries = self.entries()
        marks = [entry.mark for entry in entries]
        index = {
            state.value: [mark for mark in marks if states.get(mark) is state]
            for state in (State.UNFINISHED, State.FINISHED)
        }
        write_whole(self.index, json.dumps(index).encode())
        if sum(map(len, index.values())) == len(entries) >= _LARGE:
            unfinished = [entry for entry in entries if states[entry.mark] is State.UNFINISHED]
            bookmark = {"folder": folder_modified_ns, "unfinished": unfinished[:1]}
            write_whole(self._bookmark, json.dumps(bookmark).encode())

    def _recall(self) -> dict[str, State]:
        states: dict[str, State] = {}
        with suppress(OSError, ValueError, TypeError):
            for word, marks in read_object(self.index).items():
                states.update(dict.fromkeys(marks, State(word)))
        return states
