"""The folder of games as this window sees it: the index, and the writes still on their way."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from ..rules import Record
from ..system.causes import cause_of
from ..text import Message
from .disk import move
from .index import Index, SavedGame, Stamp, line_of, setup_of
from .indexer import Indexer
from .names import SUFFIX, name_for, new_name
from .notices import Notices
from .save_file import SaveFile
from .writer import Rank, Writer

_TRIED_FOR_CONTINUE = 4  # any of them may have been changed since it was indexed
_MOST_ALIKE = 200  # games with one set-up that are compared with a record


class Opened(NamedTuple):
    saved: SavedGame
    record: Record
    file: SaveFile


class Alike(NamedTuple):
    """A saved game beside a record: how many moves it has, and how many both begin with."""

    saved: SavedGame
    moves: int
    shared: int


class _Pending(NamedTuple):
    game: Opened
    is_leaving: bool = False


class SavedGames:
    """Use it from one thread. `wake` is called, from any, when the list may have changed."""

    def __init__(
        self, home: Path, writer: Writer, notices: Notices, wake: Callable[[], None]
    ) -> None:
        self.folder = home / "games"
        self._deleted: dict[SavedGame, tuple[Opened, Path]] = {}
        """The games that this window has deleted, and where each went."""
        self._bin = home / "deleted"
        self._writer = writer
        self._notices = notices
        self._index = Index(home / "index.sqlite", wake)
        self._indexer = Indexer(self.folder, self._index, notices, wake)
        self._guard = threading.Lock()
        self._pending: dict[str, _Pending] = {}
        self._recency = 0

    @property
    def is_indexing(self) -> bool:
        return self._indexer.busy

    def refresh(self) -> None:
        """Look for what others have changed. A large folder is looked through meanwhile."""
        self._indexer.refresh()

    def count(self) -> int:
        coming, names = self._overlay()
        return len(coming) + self._index.count(but=names)

    def page(self, start: int, size: int, also: Collection[SavedGame] = ()) -> list[SavedGame]:
        """A part of the list, in which the unfinished come first, with some more rows in it."""
        coming, names = self._overlay()
        extra = [*(game.saved for game in coming), *also]
        # The extra rows may all come earlier, and push the indexed ones down by so many.
        first = max(start - len(extra), 0)
        rows = extra + self._index.page(first, start + size - first, but=names)
        return sorted(rows, key=SavedGame.place)[start - first :][:size]

    def latest_unfinished(self) -> Opened | None:
        """The game for Continue."""
        coming, names = self._overlay()
        rows = [game.saved for game in coming if not game.saved.finished]
        rows += self._index.latest_unfinished(_TRIED_FOR_CONTINUE, but=names)
        games = map(self.open, sorted(rows, key=SavedGame.place))
        return next((game for game in games if game and not game.saved.finished), None)

    def next_recency(self) -> int:
        """For something else that is played, and is to count as later than any game."""
        self.come_after(max(time.time_ns(), self._recency + 1, self._index.greatest_recency() + 1))
        return self._recency

    def come_after(self, recency: int) -> None:
        """Whatever is played from now on is later than this, even if the clock was set back."""
        self._recency = max(self._recency, recency)

    def alike(self, record: Record) -> list[Alike]:
        """The latest games with the same seats, names, deal, rules and date, the latest first."""
        self.refresh()
        setup, line, (coming, names) = setup_of(record), line_of(record), self._overlay()
        games = [(g.saved, line_of(g.record)) for g in coming if setup_of(g.record) == setup]
        games += self._index.with_setup(setup, _MOST_ALIKE, but=names)
        return [
            Alike(saved, len(other) // 2, len([*takewhile(bool, map(eq, line, other))]) // 2)
            for saved, other in sorted(games, key=lambda game: -game[0].recency)
        ]

    def new_file(self, key: str | None = None) -> SaveFile:
        """A place for a new game, which has no file until a move is saved."""
        return SaveFile(self.folder / (name_for(key) if key else new_name()), self._save)

    def open_by_key(self, key: str) -> Opened | None:
        """The game whose file was made with this key."""
        name = name_for(key)
        return self._open(name, 0) if os.path.lexists(self.folder / name) else None

    def open(self, saved: SavedGame) -> Opened | None:
        """The game as it is now. None if it is gone, or damaged, which gives a notice."""
        return self._open(saved.name, saved.recency)

    def open_path(self, path: Path) -> Opened | None:
        """The game in this file, if that is one of ours."""
        with suppress(OSError, ValueError):
            if path.suffix.lower() == SUFFIX and path.parent.samefile(self.folder):
                return self._open(path.name, 0)
        return None

    def delete(self, saved: SavedGame) -> None:
        """Move a game to the folder of deleted games."""
        if game := self.open(saved):
            is_taken = os.path.lexists(self._bin / saved.name)
            binned = self._bin / (new_name() if is_taken else saved.name)
            self._deleted[saved] = game, binned
            pending = self._expect(_Pending(game._replace(saved=saved), is_leaving=True))
            self._writer.submit(
                self.folder / saved.name,
                partial(self._remove, pending, binned),
                give_up=partial(self._not_removed, pending),
                rank=Rank.GAMES,
            )

    def can_restore(self, saved: SavedGame) -> bool:
        return saved in self._deleted

    def restore(self, saved: SavedGame) -> None:
        """Bring back a game that this window deleted."""
        if (deleted := self._deleted.pop(saved, None)) is None:
            return
        game, binned = deleted
        pending = self._expect(_Pending(game))
        self._writer.submit(
            self.folder / saved.name,
            partial(self._bring_back, pending, binned),
            give_up=partial(self._not_brought_back, pending, binned),
            rank=Rank.GAMES,
        )

    def close(self) -> None:
        self._indexer.stop()
        self._index.close()

    def _open(self, name: str, recency: int) -> Opened | None:
        if pending := self._pending.get(name):
            return None if pending.is_leaving else pending.game
        if (found := self._indexer.read(name)) is None:
            return None
        saved = SavedGame(name, found.finished, found.stamp.modified_ns, recency)
        return Opened(saved, found.record, SaveFile(self.folder / name, self._save, found.content))

    def _overlay(self) -> tuple[list[Opened], list[str]]:
        """The games on their way into the folder, and the names of which the index knows less."""
        if self._index.was_lost:
            self.refresh()
        pending = self._pending.copy()
        return [each.game for each in pending.values() if not each.is_leaving], list(pending)

    def _expect(self, pending: _Pending) -> _Pending:
        with self._guard:
            self._pending[pending.game.saved.name] = pending
        return pending

    def _settle(self, pending: _Pending) -> None:
        """The disk has caught up with this, though perhaps not with what was asked for since."""
        with self._guard:
            if self._pending.get(pending.game.saved.name) is pending:
                del self._pending[pending.game.saved.name]

    def _save(self, file: SaveFile, record: Record, is_finished: bool) -> None:
        now = time.time_ns()
        self._recency = max(now, self._recency + 1)
        saved = SavedGame(file.path.name, is_finished, now, self._recency)
        pending = self._expect(_Pending(Opened(saved, record, file)))
        write = partial(self._write, pending)
        self._writer.submit(file.path, write, key=file, rank=Rank.GAMES, waits=is_finished)

    # The rest runs on the writer's thread.

    def _write(self, pending: _Pending) -> None:
        saved, record, file = pending.game
        if file.move_if_changed():
            self._notices.tell(
                Message("This game was changed elsewhere, so it goes on here as a copy.")
            )
            with self._guard:
                self._pending.pop(saved.name, None)
        file.write(record, saved.modified_ns)
        recency = max(saved.recency, self._index.greatest_recency() + 1)
        self._index.put(Stamp.of(file.path), record, saved.finished, recency)
        self._settle(pending)

    def _remove(self, pending: _Pending, binned: Path) -> None:
        move(pending.game.file.path, binned)
        self._index.forget([pending.game.file.path.name])
        self._settle(pending)

    def _bring_back(self, pending: _Pending, binned: Path) -> None:
        saved, record, file = pending.game
        if os.path.lexists(binned):
            if os.path.lexists(file.path):
                file.path = file.path.with_name(new_name())
            move(binned, file.path)
            self._index.put(Stamp.of(file.path), record, saved.finished, saved.recency)
        self._settle(pending)

    def _not_removed(self, pending: _Pending, error: OSError) -> None:
        self._deleted.pop(pending.game.saved, None)
        self._give_up(pending, Message("Cannot delete the game: {cause}.", cause=cause_of(error)))

    def _not_brought_back(self, pending: _Pending, binned: Path, error: OSError) -> None:
        self._deleted[pending.game.saved] = pending.game, binned
        self._give_up(
            pending, Message("Cannot bring the game back: {cause}.", cause=cause_of(error))
        )

    def _give_up(self, pending: _Pending, sentence: Message) -> None:
        self._settle(pending)
        self._notices.tell(sentence)
