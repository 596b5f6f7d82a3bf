"""What the player has chosen, and its spelling in JSON."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from typing import Any

from ..bot.levels import LEVELS
from ..rules import LONGEST_HEAD_START, Colour, HeadStart, Seat, Variant, WinnerBy
from ..system.resources import TILE_SETS

VOLUMES = range(11)
_MATCH_ME = "match"
_COLOURS = {str(colour): colour for colour in Colour}
_LANGUAGE = re.compile(r"[a-z]{2,3}(_[A-Za-z]+)*")
_WINDOW_SIDES = range(1, 16_385)
_DESKTOP = range(-65_536, 65_536)


class Speed(Enum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Help(Enum):
    """What a seat may have in free play."""

    NONE = "none"
    HINTS = "hints"
    COACH = "coach"
    """As well as hints."""


@dataclass(frozen=True)
class MatchMe(Seat):
    """A bot's seat, whose rival and level are picked anew for each game."""

    level: float = 1


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """A catalogue's code, or none for the system's language."""
    effects_volume: int = 8
    music_volume: int = 4
    chatter: bool = True
    full_screen: bool = False
    animation_speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    rumble: bool = True
    confirm_placing: bool = False
    show_dead_cells: bool = True
    show_open_hexagons: bool = True
    colour_blind: bool = False
    tiles: str = ""
    """The id of a set of tiles that has been won, or none for the plain ones."""
    window_size: tuple[int, int] | None = None
    window_centre: tuple[int, int] | None = None
    """On the desktop that all screens make together, so that it names the screen too."""
    maximised: bool = False
    keys: Mapping[str, int] = field(default_factory=dict)
    """The scancode that the player has chosen for an action."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    seats: tuple[Seat, ...] = (Seat(Colour.RED), MatchMe(Colour.BLUE))
    arcade: Seat | None = None
    """Who last played a run, and with which colour."""
    faces: Mapping[str, str] = field(default_factory=dict)
    """The face that a human with no name wears with each colour."""
    starter: int | None = 0
    """An index into the seats, or None to leave it to chance."""
    winner_by: WinnerBy = WinnerBy.HEXAGONS
    variant: Variant = Variant.ORIGINAL
    quick: bool = False
    """Whether the original game is played short."""
    head_start: HeadStart = field(default_factory=HeadStart)
    help: Mapping[str, Help] = field(default_factory=dict)
    """By a player's name, so that it goes with them. For anybody else it is by colour."""

    @property
    def starting_colour(self) -> Colour | None:
        return None if self.starter is None else self.seats[self.starter].colour

    def help_for(self, seat: Seat) -> Help:
        return self.help.get(seat.name) or self.help.get(str(seat.colour), Help.HINTS)


def to_json(settings: Settings) -> dict[str, Any]:
    return {each.name: _spelt(getattr(settings, each.name)) for each in fields(settings)}


def from_json(content: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """The settings, and the keys whose values made no sense and gave way to the defaults."""
    values: dict[str, Any] = {}
    nonsense = []
    for each in fields(Settings):
        if each.name in content:
            read = _READERS.get(each.name) or _reader_like(each.default)
            try:
                values[each.name] = read(content[each.name])
            except (ValueError, TypeError, KeyError):
                nonsense.append(each.name)
    settings = Settings(**values)
    if (settings.starter or 0) >= len(settings.seats):
        settings = replace(settings, starter=0)
    return settings, nonsense


def _spelt(value: object) -> object:
    match value:
        case Enum():
            return value.value
        case MatchMe(colour):
            return {"colour": str(colour), "level": _MATCH_ME}
        case Seat(colour, name, None):
            return {"colour": str(colour), "name": name}
        case Seat(colour, _, level, rival):
            return {"colour": str(colour), "level": level} | ({"rival": rival} if rival else {})
        case HeadStart():
            return _spelt(value.given)
        case dict():
            return {str(key): _spelt(item) for key, item in value.items()}
        case tuple():
            return [_spelt(item) for item in value]
    return value


def _reader_like(default: object) -> Callable[[Any], object]:
    """A choice or a switch needs no reader of its own."""
    if isinstance(default, Enum):
        return type(default)
    return lambda value: _exactly(type(default), value)


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _number(value: Any, allowed: Container[int]) -> int:
    if _exactly(int, value) not in allowed:
        raise ValueError(value)
    return int(value)


def _pair(value: Any, allowed: Container[int]) -> tuple[int, int] | None:
    if value is None:
        return None
    across, down = value
    return _number(across, allowed), _number(down, allowed)


def _language(value: Any) -> str:
    """It may be one that only a later version has."""
    if value != "" and not _LANGUAGE.fullmatch(value):
        raise ValueError(value)
    return str(value)


def _tile_set(value: Any) -> str:
    if value != "" and value not in [path.stem for path in TILE_SETS.glob("*.json")]:
        raise ValueError(value)
    return str(value)


def _choices(kind: type, value: Any) -> dict[str, Any]:
    return {action: _exactly(kind, choice) for action, choice in _exactly(dict, value).items()}


def _head_start(value: Any) -> HeadStart:
    given, allowed = _exactly(dict, value), range(LONGEST_HEAD_START + 1)
    return HeadStart.giving({_COLOURS[name]: _number(given[name], allowed) for name in given})


def _seat(value: Any) -> Seat:
    colour = _COLOURS[value["colour"]]
    if value.get("level") is None:
        return Seat(colour, _exactly(str, value.get("name", "")))
    if value["level"] == _MATCH_ME:
        return MatchMe(colour)
    if isinstance(value["level"], bool):
        raise TypeError(value)
    rival = _exactly(str, value.get("rival", ""))
    return Seat(colour, level=LEVELS[value["level"]].number, rival=rival)


def _human(value: Any) -> Seat | None:
    if value is not None and _seat(value).is_bot:
        raise ValueError(value)
    return value and _seat(value)


def _seats(value: Any) -> tuple[Seat, ...]:
    seats = tuple(map(_seat, value))
    if len(seats) < 2 or len({seat.colour for seat in seats}) < len(seats):
        raise ValueError(value)
    return seats


_READERS: Mapping[str, Callable[[Any], object]] = {
    "language": _language,
    "tiles": _tile_set,
    "effects_volume": lambda value: _number(value, VOLUMES),
    "music_volume": lambda value: _number(value, VOLUMES),
    "window_size": lambda value: _pair(value, _WINDOW_SIDES),
    "window_centre": lambda value: _pair(value, _DESKTOP),
    "keys": lambda value: _choices(int, value),
    "buttons": lambda value: _choices(str, value),
    "seats": _seats,
    "arcade": _human,
    "faces": lambda value: _choices(str, value),
    "head_start": _head_start,
    "help": lambda value: {who: Help(kind) for who, kind in _choices(str, value).items()},
    "starter": lambda value: None if value is None else _number(value, range(len(Colour))),
}
