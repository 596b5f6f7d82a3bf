"""The folder of games as this window sees it: the files, and what it has asked to be done."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..rules import NewerRecord, Record, RecordError, load_record, quoted, read_record
from .catalogue import Catalogue, Entry, SavedGame, State
from .disk import cause_of, read_bytes, sweep_drafts
from .notices import Notices
from .save_file import SaveFile, fresh_path, state_of
from .scribe import Scribe
from .survey import Survey

_READ_FOR_CONTINUE = 4  # files not seen before; any more are left to the survey


class _Returning(NamedTuple):
    saved: SavedGame
    binned: Path


class Shelf:
    """The saved games. Every answer counts the writes that are still on their way."""

    def __init__(
        self, home: Path, scribe: Scribe, notices: Notices, wake: Callable[[], None]
    ) -> None:
        self._folder = home / "games"
        self._bin = home / "deleted"
        self._scribe = scribe
        self._notices = notices
        self._wake = wake
        self._catalogue = Catalogue(self._folder, home / "index.json")
        self._survey = Survey(self._catalogue, self._examine, wake, self._keep_index)
        self._files: list[SaveFile] = []
        self._shown: dict[SavedGame, bytes] = {}
        self._deleted: dict[str, Path] = {}
        """Where in the bin each deleted name went, or is about to go."""
        self._returning: dict[str, _Returning] = {}

    def new_game(self) -> SaveFile:
        """A place for a new game, which has no file until a move is saved."""
        return self._save_file(None, None)

    def resume(self, saved: SavedGame) -> SaveFile:
        """The place of a game on the shelf, to go on from what `read` gave."""
        if file := self._unwritten().get(saved.path.name):
            return file
        if saved not in self._shown:
            self.read(saved)
        if saved not in self._shown:
            return self.new_game()
        return self._save_file(saved.path, self._shown[saved])

    def open_file(self, path: Path) -> tuple[Record, SaveFile]:
        """One of our games is resumed; any other file is never written. Raises RecordError."""
        with suppress(OSError):
            if path.parent.samefile(self._folder):
                for saved in self.games():
                    if saved.path.name == path.name and (record := self.read(saved)):
                        return record, self.resume(saved)
        return load_record(path), self.new_game()

    def games(self) -> list[SavedGame]:
        """The unfinished games and then the finished, each newest first."""
        games, entries = self._listing()
        for entry in entries:
            if self._catalogue.state(entry) is not State.DAMAGED:
                games.append(self._row(entry))
        self._survey.look_at(entries)
        return sorted(games, key=SavedGame.rank)

    def latest_unfinished(self) -> SavedGame | None:
        """The game for Continue."""
        is_settled = not (self._unwritten() or self._deleted or self._returning)
        if is_settled and (bookmarked := self._catalogue.bookmarked()) is not None:
            return next(map(self._row, bookmarked), None)
        games, entries = self._listing()
        reads_left = _READ_FOR_CONTINUE
        for entry in entries:
            if reads_left and self._catalogue.state(entry) is None:
                reads_left -= 1
                self._examine(entry)
            if self._catalogue.state(entry) is State.UNFINISHED:
                games.append(self._row(entry))
                break
        self._survey.look_at(entries)
        unfinished = (saved for saved in games if not saved.finished)
        return max(unfinished, key=lambda saved: saved.modified_ns, default=None)

    def read(self, saved: SavedGame) -> Record | None:
        """None if the game is damaged, which gives a notice, or is gone."""
        name = saved.path.name
        if (file := self._unwritten().get(name)) and (unwritten := file.unwritten):
            return unwritten.record
        if returning := self._returning.get(name):
            with suppress(OSError, RecordError):
                self._shown[saved] = read_bytes(returning.binned)
                return read_record(self._shown[saved])
        try:
            entry = Entry.of(saved.path)
        except OSError:
            return None
        found = self._examine(entry)
        if found is None or self._row(entry) != saved:
            self._wake()
        if found is None:
            return None
        record, self._shown[saved] = found
        return record

    def delete(self, saved: SavedGame) -> None:
        """Move a game to the folder of deleted games."""
        name = saved.path.name
        if name not in self._deleted:
            self._returning.pop(name, None)
            self._deleted[name] = fresh_path(self._bin)
            self._scribe.ask(saved.path, partial(_move, saved.path, self._deleted[name]))

    def restore(self, saved: SavedGame) -> None:
        """Bring back a game that this window deleted."""
        if binned := self._deleted.pop(saved.path.name, None):
            self._returning[saved.path.name] = _Returning(saved, binned)
            self._scribe.ask(saved.path, partial(self._bring_back, binned, saved.path))

    def close(self) -> None:
        self._survey.stop()
        self._keep_index()

    def _keep_index(self) -> None:
        if self._catalogue.has_news:
            self._scribe.ask(self._catalogue.index, self._tidy, matters=False)

    def _tidy(self) -> None:
        sweep_drafts(self._folder)
        sweep_drafts(self._folder.parent)
        self._catalogue.remember()

    def _save_file(self, path: Path | None, content: bytes | None) -> SaveFile:
        file = SaveFile(self._catalogue, self._scribe, self._notices.tell, path, content)
        self._files.append(file)
        return file

    def _unwritten(self) -> dict[str, SaveFile]:
        return {file.path.name: file for file in self._files if file.path and file.unwritten}

    def _listing(self) -> tuple[list[SavedGame], list[Entry]]:
        """The games that are on their way into the folder, and the files that are not leaving."""
        coming = {name: saved for name, (saved, _) in self._returning.copy().items()}
        for name, file in self._unwritten().items():
            if unwritten := file.unwritten:
                finished = state_of(unwritten.record) is State.FINISHED
                coming[name] = SavedGame(self._folder / name, finished, unwritten.modified_ns)
        hidden = coming.keys() | self._deleted.keys()
        return (
            [saved for name, saved in coming.items() if name not in self._deleted],
            [entry for entry in self._catalogue.entries() if entry.name not in hidden],
        )

    def _row(self, entry: Entry) -> SavedGame:
        finished = self._catalogue.state(entry) is State.FINISHED
        return SavedGame(self._folder / entry.name, finished, entry.modified_ns)

    def _examine(self, entry: Entry) -> tuple[Record, bytes] | None:
        """Read a file through the rules, and note what it turned out to be."""
        path = self._folder / entry.name
        try:
            content = read_bytes(path)
            record = read_record(content)
        except FileNotFoundError:
            return None
        except OSError as error:
            fault = f"cannot be read ({cause_of(error)}), and is left as it is."
        except NewerRecord:
            fault = "is from a newer HexAgony, and is left as it is."
        except RecordError as error:
            fault = f"is damaged, and is left as it is. {error}"
        else:
            self._catalogue.note(entry, state_of(record))
            return record, content
        self._catalogue.note(entry, State.DAMAGED)
        self._notices.name_once(path, f"The saved game {quoted(entry.name)} {fault}")
        return None

    def _bring_back(self, binned: Path, path: Path) -> None:
        _move(binned, fresh_path(self._folder) if path.exists() else path)
        self._returning.pop(path.name, None)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    with suppress(FileNotFoundError):
        source.rename(target)
