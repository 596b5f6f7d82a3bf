"""The data folder, and everything that the game keeps in it."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ..system.causes import cause_of
from ..text import Message
from . import settings_file
from .backed_up import BackedUpFile
from .cache import Cache
from .disk import sweep_drafts, write_whole
from .document import Document
from .home import move_in
from .notices import Notices
from .recovery import Format, Value
from .saved_games import SavedGames
from .settings_file import SettingsFile
from .writer import Rank, Writer, ignore

_OLD_CACHES = ("index.json", "bookmark.json")  # version 1.0 kept these in place of the index


class Store:
    """Use it from one thread.

    `wake` is called, from any thread, when a notice waits or the list of games has changed.
    """

    def __init__(
        self,
        home: Path,
        wake: Callable[[], None] = lambda: None,
        *,
        read_only: bool = False,
        former_homes: Iterable[Path] = (),
    ) -> None:
        self.home = home
        self._notices = Notices(home / "named.txt", wake, repeats=read_only)
        self._writer = Writer(home, self._notices.tell)
        if read_only:
            self._writer.close()
        for former in former_homes:
            self._move_in(former)
        self._menders: list[Callable[[], None]] = []
        self.games = SavedGames(home, self._writer, self._notices, wake)
        self.reviews = Cache(home / "reviews", self._writer)
        path, version, upgrades = (
            home / "settings.json",
            settings_file.VERSION,
            settings_file.UPGRADES,
        )
        settings = Document(path, version, self._writer, self._notices, upgrades)
        self.settings = SettingsFile(settings, self._notices)

    @property
    def outages(self) -> int:
        return self._writer.outages

    def backed_up(self, form: Format[Value], rank: Rank) -> BackedUpFile[Value]:
        file = BackedUpFile(self.home, form, rank, self._writer, self._notices)
        self._menders.append(file.mend)
        return file

    def take_notices(self) -> list[Message]:
        """The sentences that the player has yet to see."""
        names_files = self._notices.names_files
        sentences = self._notices.take()
        if names_files:
            self._writer.submit(self._notices.memory, self._notices.remember, give_up=ignore)
        return sentences

    def flush(self) -> bool:
        """Wait for the writes, and say whether everything is saved."""
        return self._writer.flush()

    def close(self) -> None:
        self._writer.flush()  # which may ask for more
        for mend in self._menders:  # a file may have been lost since it was last written
            mend()
        self._writer.submit(self.home, self._tidy, give_up=ignore)
        self._writer.close()
        self.games.close()

    def write_log(self, text: str) -> Path | None:
        """Keep the account of an error, in the temporary folder if need be."""
        import tempfile

        name = f"hexagony-error-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.log"
        content = text.encode(errors="backslashreplace")
        with suppress(OSError):
            write_whole(path := self.home / "logs" / name, content)
            return path
        with suppress(OSError):
            write_whole(path := Path(tempfile.gettempdir(), name), content)
            return path
        return None

    def _move_in(self, former: Path) -> None:
        try:
            if move_in(former, self.home):
                self._notices.tell(Message("Your saves have moved to {folder}", folder=self.home))
        except OSError as error:
            self._notices.tell(
                Message(
                    "Some saves are still in {folder} ({cause}), and will move at the next start.",
                    folder=former,
                    cause=cause_of(error),
                )
            )

    def _tidy(self) -> None:
        sweep_drafts(self.games.folder)
        sweep_drafts(self.home)
        for name in _OLD_CACHES:
            (self.home / name).unlink(missing_ok=True)
