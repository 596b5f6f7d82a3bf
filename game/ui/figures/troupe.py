"""Where scenes get their figures."""

from __future__ import annotations

from pathlib import Path
from random import Random

from ...cast import Character, Chatter, Rival, the_cast
from ...rules import Record, Seat
from ...storage import SettingsFile
from ..feedback import Feedback
from ..input.devices import Devices
from ..paint.backdrop import PARLOUR
from .figure import Figure

_AMONG_HUMANS = "sunny"


class Troupe:
    def __init__(self, settings: SettingsFile, devices: Devices, feedback: Feedback, rng: Random):
        self._settings, self._devices, self._feedback, self._rng = settings, devices, feedback, rng

    def character(self, seat: Seat) -> Character:
        return the_cast().character(seat, self._settings.current.faces)

    def figure(self, character: Character) -> Figure:
        return Figure(character, self._settings, self._devices, self._feedback, self._rng)

    def seated(self, seat: Seat) -> Figure:
        return self.figure(self.character(seat))

    def chatter(self) -> Chatter:
        return Chatter(self._rng)


def place_of(setup: Record) -> Path:
    host = _host(setup)
    return (host and host.place) or PARLOUR


def music_of(setup: Record) -> str:
    host = _host(setup)
    return host.music if host else _AMONG_HUMANS


def _host(setup: Record) -> Rival | None:
    """A game is played at the strongest rival's place, whoever starts."""
    rivals = (the_cast().rival(seat) for seat in setup.seats if seat.is_bot)
    return max(rivals, key=lambda rival: (rival.level, rival.id), default=None)
