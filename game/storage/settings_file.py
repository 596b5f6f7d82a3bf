"""Reads the settings from their file, and saves each change at once."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any

from ..bot.levels import LEVELS
from ..rules import LONGEST_HEAD_START, Colour, HeadStart, Seat
from ..text import Message
from .codec import new_converter, salvage
from .disk import Content
from .document import Document
from .notices import Notices
from .settings import PickForMe, Settings

if TYPE_CHECKING:
    from cattrs import Converter

VERSION = 4
_PICK_FOR_ME = "match"
_SWAPS = {"solo_seat": "arcade", "arcade": "solo_seat"}
"""The one field whose key in the file differs from its name, mapped in both directions."""
_Gifts = dict[Colour, Annotated[int, range(LONGEST_HEAD_START + 1)]]


class SettingsFile:
    """The current settings and their file, to which only the keys changed here are written."""

    def __init__(self, document: Document, notices: Notices) -> None:
        self._document = document
        self.current, nonsense = from_json(document.read())
        if nonsense:
            sentence = Message(
                'The settings file "{file}" has no usable value for {keys}.',
                file=document.path.name,
                keys=", ".join(nonsense),
            )
            notices.tell_once(sentence, sentence)

    def change(self, **changes: Any) -> None:
        """Change the named settings, and have them saved."""
        before, self.current = self.current, replace(self.current, **changes)
        if self.current != before:
            self._document.update(partial(_with_changes, before, self.current))


def to_json(settings: Settings) -> Content:
    """Return the settings as the JSON object that is stored."""
    return _swapped(_converter().unstructure(settings))


def from_json(content: Content) -> tuple[Settings, list[str]]:
    """Read settings from JSON, and return them with the keys whose values were invalid.

    Those settings get their defaults.
    """
    if not content:
        return Settings(), []  # so that a first launch need not wait for cattrs
    settings, kept = salvage(_converter(), Settings, _swapped(content))
    if (settings.starter or 0) >= len(settings.seats):
        settings = replace(settings, starter=0)
    return settings, [key for key in content if kept.get(_SWAPS.get(key, key), ...) != content[key]]


def _with_changes(before: Settings, after: Settings, on_disk: Content) -> Content:
    """Return the file's JSON with the settings that differ between `before` and `after`."""
    was, now = to_json(before), to_json(after)
    return now | on_disk | {key: value for key, value in now.items() if value != was[key]}


def _swapped(content: Content) -> Content:
    """Return the JSON with the names of fields turned into the file's keys, or back."""
    return {_SWAPS.get(key, key): value for key, value in content.items()}


@cache
def _converter() -> Converter:
    converter = new_converter()
    reads, writes = converter.register_structure_hook, converter.register_unstructure_hook
    reads(Seat, _read_seat)
    writes(Seat, _written_seat)
    reads(HeadStart, lambda value, _: HeadStart.giving(converter.structure(value, _Gifts)))
    writes(HeadStart, lambda head_start: {str(c): n for c, n in head_start.given.items()})
    return converter


def _read_seat(stored: Content, _: object) -> Seat:
    read, level = _converter().structure, stored.get("level")
    colour = read(stored["colour"], Colour)
    if level == _PICK_FOR_ME:
        return PickForMe(colour)
    name, rival = (read(stored.get(key, ""), str) for key in ("name", "rival"))
    if isinstance(level, bool):
        raise TypeError(level)
    return Seat(colour, name, None if level is None else LEVELS[level].number, rival)


def _written_seat(seat: Seat) -> Content:
    level = _PICK_FOR_ME if isinstance(seat, PickForMe) else seat.level
    who = {"level": level} if seat.is_bot else {"name": seat.name}
    return {"colour": str(seat.colour), **who} | ({"rival": seat.rival} if seat.rival else {})
