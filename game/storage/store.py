"""The data folder, and everything that the game keeps in it."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ..text import Message
from . import settings_file
from .cache import Cache
from .disk import sweep_drafts, write_whole
from .document import Change, Content, Document
from .notices import Notices
from .saved_games import SavedGames
from .settings_file import SettingsFile
from .writer import Writer, ignore

_OLD_CACHES = ("index.json", "bookmark.json")  # version 1.0 kept these in place of the index


def default_home() -> Path:
    """HEXAGONY_HOME, or else the system's folder for this user's data."""
    if home := os.environ.get("HEXAGONY_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's own can raise)
    from platformdirs import user_data_path

    return user_data_path("HexAgony", appauthor=False)


class Store:
    """Use it from one thread.

    `wake` is called, from any thread, when a notice waits or the list of games has changed.
    """

    def __init__(
        self, home: Path, wake: Callable[[], None] = lambda: None, *, read_only: bool = False
    ) -> None:
        self.home = home
        self._notices = Notices(home / "named.txt", wake, repeats=read_only)
        self._writer = Writer(home, self._notices.tell)
        if read_only:
            self._writer.close()
        self.games = SavedGames(home, self._writer, self._notices, wake)
        self.reviews = Cache(home / "reviews", self._writer)
        settings = self.document("settings", settings_file.VERSION, upgrades=settings_file.UPGRADES)
        self.settings = SettingsFile(settings, self._notices)

    @property
    def outages(self) -> int:
        return self._writer.outages

    def document(
        self,
        name: str,
        version: int,
        check: Callable[[Content], object] = dict,
        upgrades: Mapping[int, Change] | None = None,
    ) -> Document:
        path = self.home / f"{name}.json"
        return Document(path, version, self._writer, self._notices, check, upgrades)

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

    def _tidy(self) -> None:
        sweep_drafts(self.games.folder)
        sweep_drafts(self.home)
        for name in _OLD_CACHES:
            (self.home / name).unlink(missing_ok=True)
