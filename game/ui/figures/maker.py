"""Makes the figures that scenes show, and picks a game's place and music."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from random import Random

from ...cast import Character, Chatter, Rival, the_cast
from ...play import Game, Profile
from ...rules import Colour, Record, Seat
from ..feedback import Feedback
from ..input.devices import Devices
from ..paint.backdrop import PARLOUR
from .figure import Figure

_AMONG_HUMANS = "sunny"


class FigureMaker:
    def __init__(self, profile: Profile, devices: Devices, feedback: Feedback, rng: Random) -> None:
        self._settings, self._roster = profile.settings, profile.roster
        self._devices, self._feedback, self._rng = devices, feedback, rng

    @property
    def is_lively(self) -> bool:
        return not self._settings.current.reduced_motion

    def figure(self, character: Character) -> Figure:
        return Figure(character, self._settings, self._devices, self._feedback, self._rng)

    def seated(self, table: Sequence[Seat]) -> list[Figure]:
        return [self.figure(self._roster.character(seat, table)) for seat in table]

    def recast(self, before: Sequence[Figure], table: Sequence[Seat]) -> list[Figure]:
        """The figures for these seats. Those from `before` are kept, and any new one hops in."""
        figures = self.seated(table)
        for n, figure in enumerate(figures):
            if before[n:] and before[n].character is figure.character:
                figures[n] = before[n]
            else:
                figure.hop()
        return figures

    def chatter(self, game: Game) -> Chatter:
        return Chatter(self._rng, game.said, game.note_said)


def from_the_left(setup: Record, you: Colour | None = None) -> list[Seat]:
    """You first, then other people, then rivals. Nobody changes sides when another seat starts."""
    seats = setup.seats
    first = seats.index(min(seats, key=lambda seat: [*Colour].index(seat.colour)))
    round_the_table = seats[first:] + seats[:first]
    return sorted(round_the_table, key=lambda seat: (seat.colour is not you, seat.is_bot))


def place_of(setup: Record) -> Path:
    host = _host(setup)
    return (host and host.place) or PARLOUR


def music_of(setup: Record) -> str:
    host = _host(setup)
    return host.music if host else _AMONG_HUMANS


def _host(setup: Record) -> Rival | None:
    """The strongest rival, at whose place the game is played."""
    rivals = {the_cast().rival(seat): seat.level for seat in setup.seats if seat.level}
    return max(rivals, key=lambda rival: (rivals[rival], rival.level, rival.id), default=None)
