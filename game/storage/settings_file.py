"""The settings in force, which are kept the moment that they change."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..text import Message
from .document import Document
from .notices import Notices
from .settings import from_json, to_json

VERSION = 1


class SettingsFile:
    """Writes only the keys that this window changed."""

    def __init__(self, document: Document, notices: Notices) -> None:
        self.document = document
        path, content = document.read()
        self.current, nonsense = from_json(content)
        if nonsense:
            sentence = Message(
                'The settings file "{file}" has no usable value for {keys}.',
                file=path.name,
                keys=", ".join(nonsense),
            )
            notices.tell_once(sentence, sentence)

    def change(self, **changes: Any) -> None:
        before, self.current = to_json(self.current), replace(self.current, **changes)
        now = to_json(self.current)
        if changed := {key: value for key, value in now.items() if value != before[key]}:
            self.document.update(lambda on_disk: now | on_disk | changed)
