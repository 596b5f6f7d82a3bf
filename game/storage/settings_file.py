"""The settings in force, which are kept the moment that they change."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..bot.levels import FORMER_LEVELS
from ..cast import the_cast
from ..rules import Colour, Seat
from ..text import Message
from .document import Change, Content, Document
from .notices import Notices
from .settings import Help, from_json, to_json

VERSION = 3


def from_former_ladder(seat: Seat) -> Seat:
    """A bot of version 1.0, with its face and its strength."""
    if seat.level is None or (level := FORMER_LEVELS[int(seat.level)]) == seat.level:
        return seat
    return the_cast().of_level(seat.level).seated(seat.colour, level)


def _on_the_half_ladder(content: Content) -> Content:
    """A bot keeps its face and its strength. What makes no sense is left to be named."""
    seats = content.get("seats")
    return content | {"seats": [*map(_moved, seats)]} if isinstance(seats, list) else content


def _moved(seat: Any) -> Any:
    level = seat.get("level") if isinstance(seat, dict) else None
    if type(level) is not int or level not in FORMER_LEVELS:
        return seat
    return {"rival": the_cast().of_level(level).id, **seat, "level": FORMER_LEVELS[level]}


def _with_help_by_seat(content: Content) -> Content:
    """The coach was one switch for everybody."""
    rest = {key: value for key, value in content.items() if key != "coach"}
    coached = {"help": {str(colour): Help.COACH.value for colour in Colour}}
    return rest | coached if content.get("coach") is True else rest


UPGRADES: dict[int, Change] = {1: _on_the_half_ladder, 2: _with_help_by_seat}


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
