"""The rivals and the humans' faces, each a folder under assets: see docs/developers/adding.md."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, ParseError, fromstring

from ..bot.habits import HABITS
from ..bot.levels import LEVELS
from ..rules import Colour, Seat
from ..system.resources import ASSETS
from ..text import Message

_FIRST_FACES = {Colour.RED: "cat", Colour.WHITE: "panda", Colour.BLUE: "robot"}
_USUAL_RIVALS = ("pebble", "sprout", "magpie", "badger", "fox", "owl", "wizard", "agony")


class Mood(Enum):
    IDLE = "idle"
    THINKING = "thinking"
    SMUG = "smug"
    HAPPY = "happy"
    SHOCKED = "shocked"
    BEATEN = "beaten"


class Occasion(Enum):
    """What a rival may have something to say about."""

    HELLO = "hello"
    SCORES = "scores"
    CONCEDES = "concedes"
    GIFT = "gift"
    BLOCKS = "blocks"
    BLOCKED = "blocked"
    SKIPPED = "skipped"
    LEADS = "leads"
    TRAILS = "trails"
    LAST_TILES = "last_tiles"
    WINS = "wins"
    LOSES = "loses"
    DRAWS = "draws"


@dataclass(frozen=True, eq=False)
class Character:
    folder: Path
    name: Message
    colour: tuple[int, int, int]
    """Of the badge behind the face."""
    face: Element
    """An SVG drawing."""
    groups: Mapping[str, Element]
    """Its parts by their ids, none of them hidden."""

    @property
    def id(self) -> str:
        return self.folder.name.lower()


@dataclass(frozen=True, eq=False)
class Rival(Character):
    level: float
    """At which it is first offered. It can play at any."""
    habit: str
    """One of `bot.habits`, or none."""
    about: Message
    music: str
    lines: Mapping[Occasion, tuple[Message, ...]]
    voice: tuple[Path, ...]
    place: Path | None

    def seated(self, colour: Colour, level: float | None = None) -> Seat:
        return Seat(colour, level=level or self.level, rival=self.id)


Someone = TypeVar("Someone", bound=Character)


class Cast:
    def __init__(self, assets: Path) -> None:
        self.faults: list[Message] = []
        """A sentence for each folder that could not be used."""
        rivals = sorted(self._read_all(assets / "rivals", _rival), key=lambda rival: rival.level)
        self.rivals = {rival.id: rival for rival in rivals}
        """The gentlest first."""
        self.faces = {face.id: face for face in self._read_all(assets / "faces", _face)}

    def rival(self, seat: Seat) -> Rival:
        """Of a bot's seat. One who is not here gives way to the level's usual rival."""
        assert seat.level is not None
        return self.rivals.get(seat.rival) or self.of_level(seat.level)

    def habit(self, seat: Seat) -> str:
        """A bot that only borrows its level's face has none."""
        return self.rivals[seat.rival].habit if seat.rival in self.rivals else ""

    def of_level(self, level: float) -> Rival:
        return self.rivals.get(_USUAL_RIVALS[int(level) - 1]) or self.nearest(level)[0]

    def nearest(self, level: float) -> list[Rival]:
        """All of them, from the one who is most at home at this level."""
        return sorted(self.rivals.values(), key=lambda rival: abs(rival.level - level))

    def character(self, seat: Seat, faces: Mapping[str, str]) -> Character:
        """Who is seen in a seat, given the faces that humans have chosen for each colour."""
        if seat.is_bot:
            return self.rival(seat)
        wanted = (faces.get(str(seat.colour), ""), _FIRST_FACES[seat.colour], *self.faces)
        return next(self.faces[face] for face in wanted if face in self.faces)

    def _read_all(self, parent: Path, read: Callable[[Path], Someone]) -> list[Someone]:
        found = []
        for folder in sorted(filter(Path.is_dir, parent.iterdir())):
            try:
                found.append(read(folder))
            except KeyError as lack:
                self._fault(folder, Message("it has no {key}", key=lack))
            except (OSError, ValueError, TypeError, AttributeError, ParseError) as error:
                own = [each for each in error.args if isinstance(each, Message)]
                self._fault(folder, own[0] if own else str(error))
        return found

    def _fault(self, folder: Path, cause: str) -> None:
        self.faults.append(
            Message("The character “{name}” is left out: {cause}.", name=folder.name, cause=cause)
        )


@cache
def the_cast() -> Cast:
    return Cast(ASSETS)


def _face(folder: Path) -> Character:
    return _character(folder, json.loads((folder / "face.json").read_bytes()))


def _character(folder: Path, data: Mapping[str, Any]) -> Character:
    red, green, blue = bytes.fromhex(data["colour"].removeprefix("#"))
    face = fromstring((folder / "face.svg").read_bytes())
    for group in face:
        group.attrib.pop("display", None)
    groups = {group.get("id", ""): group for group in face}
    return Character(folder, Message(data["name"]), (red, green, blue), face, groups)


def _rival(folder: Path) -> Rival:
    data, place = json.loads((folder / "rival.json").read_bytes()), folder / "place.svg"
    if data["level"] not in LEVELS:
        raise ValueError(Message("its level is not from 1 to 8"))
    if (habit := data.get("habit", "")) and habit not in HABITS:
        raise ValueError(Message("its habit is not one of {habits}", habits=", ".join(HABITS)))
    if not Seat(Colour.RED, level=1, rival=folder.name).rival:
        raise ValueError(Message("its folder's name is not one word"))
    return Rival(
        **vars(_character(folder, data)),
        level=LEVELS[data["level"]].number,
        habit=habit,
        about=Message(data["about"]),
        music=str(data["music"]),
        lines={Occasion(key): tuple(map(Message, said)) for key, said in data["lines"].items()},
        voice=tuple(sorted(folder.glob("voice/*.wav"))),
        place=place if place.is_file() else None,
    )
