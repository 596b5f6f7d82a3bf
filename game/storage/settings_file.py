"""The settings on disk, shared with other windows and with other versions of the game."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from .disk import cause_of, read_object, write_whole
from .notices import Notices
from .scribe import Scribe
from .settings import Settings, from_json, to_json

VERSION = 1


class SettingsFile:
    """Writes only the keys that this window changed. A file it cannot use is left alone."""

    def __init__(self, home: Path, scribe: Scribe, notices: Notices) -> None:
        self._path = home / "settings.json"
        self._stand_in = home / f"settings-{VERSION}.json"
        self._scribe = scribe
        self._notices = notices
        path, content = self._read()
        self.settings, nonsense = from_json(content)
        self._written = self.settings
        if nonsense:
            keys = ", ".join(nonsense)
            sentence = f'The settings file "{path.name}" has no usable value for {keys}.'
            notices.tell_once(sentence, sentence)

    def save(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self._scribe.ask(self._path, self._write)

    def _write(self) -> None:
        settings = self.settings
        path, on_disk = self._read()
        before, now = to_json(self._written), to_json(settings)
        changed = {key: value for key, value in now.items() if value != before[key]}
        if "lessons_done" in changed:
            done_elsewhere = from_json(on_disk)[0].lessons_done - self._written.lessons_done
            changed["lessons_done"] = sorted(settings.lessons_done | done_elsewhere)
        content = {"version": VERSION, **now, **on_disk, **changed}
        write_whole(path, (json.dumps(content, indent=2) + "\n").encode())
        self._written = settings

    def _read(self) -> tuple[Path, dict[str, Any]]:
        """The file in use and what it holds: the usual one, or else its stand-in."""
        if (content := self._usable(self._path)) is not None:
            return self._path, content
        return self._stand_in, self._usable(self._stand_in) or {}

    def _usable(self, path: Path) -> dict[str, Any] | None:
        try:
            content = read_object(path)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            fault = f"cannot be read ({cause_of(error)})"
        except ValueError:
            fault = "is damaged"
        else:
            version = content.get("version", VERSION)
            if version == VERSION:
                return content
            is_newer = isinstance(version, int) and version > VERSION
            fault = "is from a newer HexAgony" if is_newer else "is damaged"
        if path == self._path:
            sentence = f'The settings file "{path.name}" {fault}, and is left as it is.'
            self._notices.name_once(path, sentence)
        return None
