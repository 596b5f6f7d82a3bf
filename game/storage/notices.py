"""Collects messages for the player about faults in stored files."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..rules import NewerRecord, RecordError, quoted
from ..system.busy import patiently
from ..system.causes import cause_of
from ..text import Message, Plural
from .disk import write_whole

_NAMED_AT_ONCE = 3


class NewerFormat(ValueError):
    """The error for a file that a later version of the game wrote."""


def _unusable(path: Path, error: Exception) -> Message:
    """Return the sentence that tells the player why a file could not be read."""
    file = quoted(path.name)
    match error:
        case OSError():
            return Message(
                "The file {file} cannot be read ({cause}), and is left as it is.",
                file=file,
                cause=cause_of(error),
            )
        case NewerRecord() | NewerFormat():
            return Message(
                "The file {file} is from a newer HexAgony, and is left as it is.", file=file
            )
        case RecordError():
            return Message(
                "The saved game {file} is damaged, and is left as it is. {cause}",
                file=file,
                cause=error.args[0],
            )
    return Message("The file {file} is damaged, and is left as it is.", file=file)


def _recovered(file: str, is_gone: bool, had_good_copy: bool) -> Message:
    """Return the sentence that tells the player how a damaged or missing file was restored."""
    if not had_good_copy:
        return Message(
            "The file {file} was damaged, so it is set aside, and what could be read is kept.",
            file=file,
        )
    if is_gone:
        return Message("The file {file} was missing, so its last good copy is back.", file=file)
    return Message(
        "The file {file} was damaged, so it is set aside, and its last good copy is back.",
        file=file,
    )


class Notices:
    """A queue of messages for the player about storage, to which any thread may add.

    The file `memory` lists the bad files that were reported, so that later launches do not report
    them again. It is ignored if the folder is `read_only`.
    """

    def __init__(self, memory: Path, wake: Callable[[], None], read_only: bool) -> None:
        self.memory = memory
        self._wake = wake
        self._read_only = read_only
        self._guard = threading.Lock()
        self._waiting: list[Message] = []
        self._bad_files: dict[str, Message] = {}
        self._named = frozenset[str]() if read_only else self._recall()

    def tell(self, sentence: Message) -> None:
        """Queue a sentence for the player, and wake the window."""
        with self._guard:
            self._waiting.append(sentence)
        self._wake()

    def name_once(self, path: Path, error: Exception) -> None:
        """Report an unreadable file, unless it was reported before and has not changed since."""
        mark = ascii(path.name)
        with suppress(OSError):
            status = path.stat()
            mark += f" {status.st_size} {status.st_mtime_ns}"
        self.tell_once(mark, _unusable(path, error))

    def tell_of_loss(self, path: Path, is_gone: bool, had_good_copy: bool) -> None:
        """Report that a damaged or missing file is restored, or if read-only, that it is bad."""
        if not self._read_only:
            self.tell(_recovered(quoted(path.name), is_gone, had_good_copy))
        elif not is_gone:
            self.name_once(path, ValueError())

    def tell_once(self, mark: str, sentence: Message) -> None:
        """Queue a sentence, unless one with the same `mark` was shown in this or any launch."""
        with self._guard:
            if mark not in self._named:
                self._bad_files[mark] = sentence
                self._wake()

    def take(self) -> tuple[list[Message], bool]:
        """Empty the queue, and return its sentences and whether `remember` should be called."""
        with self._guard:
            waiting, self._waiting = self._waiting, []
            bad_files, self._bad_files = self._bad_files, {}
            self._named = self._named.union(bad_files)
        sentences = list(bad_files.values())
        if len(rest := sentences[_NAMED_AT_ONCE:]) > 1:
            sentences[_NAMED_AT_ONCE:] = [
                Plural(
                    "{count} more file cannot be read, and is left as it is.",
                    "{count} more files cannot be read, and are left as they are.",
                    len(rest),
                )
            ]
        return waiting + sentences, bool(bad_files)

    def remember(self) -> None:
        """Save the list of bad files that were reported, for later launches. Raises OSError."""
        write_whole(self.memory, "\n".join(sorted(self._named | self._recall())).encode())

    def _recall(self) -> frozenset[str]:
        """Return the marks of the faults that were reported in any launch."""
        try:
            return frozenset(patiently(self.memory.read_bytes).decode("ascii").splitlines())
        except (OSError, ValueError):
            return frozenset()
