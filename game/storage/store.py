"""The data folder, and everything that the game keeps in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..text import Message
from . import listing, settings_file, upgrades
from .backed_up import BackedUpFile
from .disk import sweep_drafts
from .document import Document
from .notices import Notices
from .recovery import Format, Value
from .saved_games import SavedGames
from .writer import Rank, Writer


class Store:
    """An open data folder, with its games, settings and other files. Use it from one thread.

    Opening it upgrades what older releases stored. `wake` is called, from any thread, when a notice
    waits.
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
        self.writer = writer = Writer(home, Notices(home / "named.txt", wake, read_only))
        self._menders: list[Callable[[], None]] = []
        document = partial(Document, writer=writer, upgrade=upgrades.upgraded)
        played = document(home / "played.json", listing.VERSION, indent=None)
        self.games = SavedGames(listing.Listing(home / "games", played), writer)
        for former in former_homes:
            upgrades.move_in(former, home, writer.notices)
        if read_only:
            writer.close()
        else:
            upgrades.upgrade_games(home, self.games.listing, writer)
        settings = document(home / "settings.json", settings_file.VERSION)
        self.settings = settings_file.SettingsFile(settings, writer.notices)

    def backed_up(self, form: Format[Value], rank: Rank) -> BackedUpFile[Value]:
        """Open a JSON file that has a backup. `rank` is its place in the order of writes."""
        file = BackedUpFile(self.home, replace(form, upgrade=upgrades.upgraded), rank, self.writer)
        if form.name == "progress":
            upgrades.take_over_settings(self.home, file, self.writer)
        self._menders.append(file.mend)
        return file

    def take_notices(self) -> list[Message]:
        """Return the messages about storage that the player has yet to see, and clear them."""
        notices = self.writer.notices
        sentences, names_files = notices.take()
        if names_files:
            self.writer.submit(notices.memory, notices.remember, quietly=True)
        return sentences

    def flush(self) -> bool:
        """Wait for the queued writes, and return whether everything is saved."""
        return self.writer.flush()

    def close(self) -> None:
        """Finish the queued writes, repair and tidy the folder, and stop the writer's thread."""
        for mend in self._menders:  # a file may have been lost since it was last written
            mend()
        for folder in (self.games.folder, self.home):
            self.writer.submit(folder, partial(sweep_drafts, folder), quietly=True)
        self.writer.close()
