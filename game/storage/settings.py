"""The player's settings, and the values that each may have."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from ..rules import Colour, HeadStart, Seat, Variant, WinnerBy
from ..system.resources import TILE_SETS

VOLUMES = range(11)


def _is_tile_set(name: str) -> bool:
    return not name or name in [path.stem for path in TILE_SETS.glob("*.svg")]


def _make_a_game(seats: tuple[Seat, ...]) -> bool:
    return 2 <= len(seats) == len({seat.colour for seat in seats})


# What a file may hold. A language may be one that only a later release has.
_Language = Annotated[str, re.compile(r"([a-z]{2,3}(_[A-Za-z]+)*)?").fullmatch]
_Volume = Annotated[int, VOLUMES]
_Side = Annotated[int, range(1, 16_385)]
_Place = Annotated[int, range(-65_536, 65_536)]
_Human = Annotated[Seat, lambda seat: not seat.is_bot]


class Speed(Enum):
    """How fast the animations play."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Help(Enum):
    """The help that a human's seat may have in free play."""

    NONE = "none"
    HINTS = "hints"
    COACH = "coach"
    """Both hints and the coach."""


@dataclass(frozen=True)
class PickForMe(Seat):
    """A bot's seat, whose rival and level are picked anew for each game."""

    level: float = 1


@dataclass(frozen=True)
class Settings:
    """All that the player has chosen: the options, the window, and the set-up of the next game."""

    language: _Language = ""
    """The language's code, or empty for the system's language."""
    effects_volume: _Volume = 8
    music_volume: _Volume = 4
    chatter: bool = True
    full_screen: bool = False
    animation_speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    rumble: bool = True
    show_dead_cells: bool = False
    show_open_hexagons: bool = True
    colour_blind: bool = False
    tiles: Annotated[str, _is_tile_set] = ""
    """The id of the set of tiles to draw, or empty for the plain ones."""
    window_size: tuple[_Side, _Side] | None = None
    window_centre: tuple[_Place, _Place] | None = None
    """The window's centre on the desktop that spans all screens, which gives its screen too."""
    maximised: bool = False
    keys: Mapping[str, int] = field(default_factory=dict)
    """The scancode of the key for each action that the player has rebound."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    """The name of the gamepad button for each action that the player has rebound."""
    seats: Annotated[tuple[Seat, ...], _make_a_game] = (Seat(Colour.RED), PickForMe(Colour.BLUE))
    solo_seat: _Human | None = None
    """The seat, with its name and colour, last picked for the arcade, puzzles or lessons."""
    faces: Mapping[str, str] = field(default_factory=dict)
    """The face shown for a human with no name, by their colour."""
    starter: Annotated[int, range(len(Colour))] | None = 0
    """The index of the seat that starts, or None to leave that to chance."""
    set_opening: bool = False
    """Whether the game lays the first tiles itself, in the kinds of game where it can."""
    last_opening: int = 0
    """The number of the latest set opening, so that the next is new. 0 before the first."""
    winner_by: WinnerBy = WinnerBy.HEXAGONS
    variant: Variant = Variant.ORIGINAL
    quick: bool = False
    """Whether the original variant is played as a Quick game, with fewer tiles."""
    head_start: HeadStart = field(default_factory=HeadStart)
    help: Mapping[str, Help] = field(default_factory=dict)
    """The help chosen for each player by their name, and for anybody else by their colour."""
