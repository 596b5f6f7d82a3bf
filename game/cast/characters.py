"""Loads the rivals and the humans' faces from their folders under assets.

docs/developers/adding.md describes such a folder.
"""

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
    """A kind of event in a game, for which a rival may have lines to say."""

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
    """A face that is shown for a player, with its name and its colour."""

    folder: Path
    name: Message
    colour: tuple[int, int, int]
    """The colour of the badge behind the face, as red, green and blue."""
    face: Element
    """The root of the SVG drawing of the face."""
    groups: Mapping[str, Element]
    """The parts of the drawing by their SVG ids, with none of them hidden."""

    @property
    def id(self) -> str:
        return self.folder.name.lower()


@dataclass(frozen=True, eq=False)
class Rival(Character):
    """A character that a bot plays as, with its own habit, lines, voice and music."""

    level: float
    """The bot level at which the rival is first offered. It can play at any."""
    habit: str
    """The name of the rival's style of play in `bot.habits.HABITS`, or "" for none."""
    about: Message
    music: str
    lines: Mapping[Occasion, tuple[Message, ...]]
    voice: tuple[Path, ...]
    place: Path | None

    def seated(self, colour: Colour, level: float | None = None) -> Seat:
        return Seat(colour, level=level or self.level, rival=self.id)


Someone = TypeVar("Someone", bound=Character)


class Cast:
    """All the rivals and the humans' faces that a folder of assets holds."""

    def __init__(self, assets: Path) -> None:
        self.faults: list[Message] = []
        """An error message for each character's folder that could not be loaded."""
        rivals = sorted(self._read_all(assets / "rivals", _rival), key=lambda rival: rival.level)
        self.rivals = {rival.id: rival for rival in rivals}
        """The rivals by their ids, the weakest first."""
        self.faces = {face.id: face for face in self._read_all(assets / "faces", _face)}

    def rival(self, seat: Seat) -> Rival:
        """Return the rival in a bot's seat, or else the usual one for its level."""
        assert seat.level is not None
        return self.rivals.get(seat.rival) or self.of_level(seat.level)

    def habit(self, seat: Seat) -> str:
        """Return the habit of the bot in a seat, or "" if the seat names no known rival."""
        return self.rivals[seat.rival].habit if seat.rival in self.rivals else ""

    def of_level(self, level: float) -> Rival:
        return self.rivals.get(_USUAL_RIVALS[int(level) - 1]) or self.nearest(level)[0]

    def nearest(self, level: float) -> list[Rival]:
        """Return all the rivals, sorted by how near their own level is to this one."""
        return sorted(self.rivals.values(), key=lambda rival: abs(rival.level - level))

    def character(self, seat: Seat, faces: Mapping[str, str]) -> Character:
        """Return the character to show in a seat: a bot's rival, or a human's chosen face."""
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
