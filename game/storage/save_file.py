"""The file of one game in play."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from ..bot.levels import FORMER_LEVELS
from ..rules import Record, write_record
from .disk import read_bytes, write_whole
from .index import in_oldest_format, setup_of
from .names import copy_name, family_of, is_copy


class SaveFile:
    """Replaces only what it read or wrote itself. If the file has changed, it moves to another."""

    def __init__(
        self,
        path: Path,
        queue: Callable[[SaveFile, Record, bool], None],
        content: bytes | None = None,
    ) -> None:
        self.path = path
        self._queue = queue
        self._content = content

    @property
    def is_copy(self) -> bool:
        return is_copy(self.path.name)

    def is_on_former_ladder(self, record: Record) -> bool:
        """Whether it is just as version 1.0 wrote its games, with a level that has since moved."""
        is_dealt = record.date is not None and self._content == in_oldest_format(record)
        return is_dealt and _is_ambiguous(record)

    def save(self, record: Record, is_finished: bool) -> None:
        """Returns at once. A game in which no tile was ever laid leaves no file."""
        if record.moves or record.redo or record.resigned:
            self._queue(self, record, is_finished)

    def copy(self, is_finished: bool) -> SaveFile:
        """A place for a copy of this game, which has no file until it is saved."""
        return SaveFile(self.path.with_name(copy_name(self.path.name, is_finished)), self._queue)

    def result_key(self, record: Record) -> str | None:
        """The same for a game and its copies. A copy of a finished game has none."""
        family = family_of(self.path.name)
        return family and f"{family}-{setup_of(record):08x}"

    def move_if_changed(self) -> bool:
        """On the writer's thread: leave a file that another has changed, and say whether."""
        try:
            if read_bytes(self.path) == self._content:
                return False
        except FileNotFoundError:
            return False
        self.path = self.path.with_name(copy_name(self.path.name))
        return True

    def write(self, record: Record, modified_ns: int) -> None:
        """On the writer's thread. Raises OSError."""
        content = write_record(record).encode()
        write_whole(self.path, content, modified_ns)
        self._content = content


def _is_ambiguous(record: Record) -> bool:
    """Whether it fits format 1, with a level that named another bot in version 1.0."""
    bots = [seat for seat in record.seats if seat.is_bot]
    is_format_1 = all(seat.level in FORMER_LEVELS and not seat.rival for seat in bots)
    return is_format_1 and any(FORMER_LEVELS[int(seat.level or 0)] != seat.level for seat in bots)
