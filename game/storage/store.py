"""Everything that the game keeps, behind one door."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .disk import write_whole
from .notices import Notices
from .scribe import Scribe
from .settings import Settings
from .settings_file import SettingsFile
from .shelf import Shelf


def default_home() -> Path:
    """HEXAGONY_HOME, or else the system's folder for this user's data."""
    if home := os.environ.get("HEXAGONY_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's own can raise)
    from platformdirs import user_data_path

    return user_data_path("HexAgony", appauthor=False)


class Store(Shelf):
    """The shelf of games, with the settings and the notices. Use it from one thread.

    `wake` is called, from any thread, when a notice waits or the list of games has changed.
    """

    def __init__(self, home: Path, wake: Callable[[], None] = lambda: None) -> None:
        self.home = home
        notices = Notices(home / "named.txt", wake)
        super().__init__(home, Scribe(home, notices.tell), notices, wake)
        self._settings_file = SettingsFile(home, self._scribe, notices)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def save_settings(self, settings: Settings) -> None:
        self._settings_file.save(settings)

    def take_notices(self) -> list[str]:
        """The sentences that the player has yet to see."""
        names_files = self._notices.names_files
        sentences = self._notices.take()
        if names_files:
            self._scribe.ask(self._notices.memory, self._notices.remember, matters=False)
        return sentences

    def flush(self) -> bool:
        """Wait for the writes, and say whether everything is saved."""
        return self._scribe.flush()

    def close(self) -> None:
        self._scribe.flush()
        super().close()
        self._scribe.close()

    def write_log(self, text: str) -> Path | None:
        """Keep the account of an error, in the temporary folder if need be."""
        name = f"hexagony-error-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.log"
        content = text.encode(errors="backslashreplace")
        with suppress(OSError):
            write_whole(path := self.home / "logs" / name, content)
            return path
        with suppress(OSError):
            write_whole(path := Path(tempfile.gettempdir(), name), content)
            return path
        return None
