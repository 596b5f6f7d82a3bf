"""The making of a scene's portraits, and the choice of a game's backdrop and music."""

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
    """A factory for animated portraits, which gives each the settings and sound that it needs."""

    def __init__(self, profile: Profile, devices: Devices, feedback: Feedback, rng: Random) -> None:
        self._settings, self._roster = profile.settings, profile.roster
        self._devices, self._feedback, self._rng = devices, feedback, rng

    @property
    def is_lively(self) -> bool:
        """Whether animation is allowed, which it is unless the player has chosen reduced motion."""
        return not self._settings.current.reduced_motion

    def figure(self, character: Character) -> Figure:
        return Figure(character, self._settings, self._devices, self._feedback, self._rng)

    def seated(self, table: Sequence[Seat]) -> list[Figure]:
        """Return a new portrait for each of a game's seats."""
        return [self.figure(self._roster.character(seat, table)) for seat in table]

    def recast(self, before: Sequence[Figure], table: Sequence[Seat]) -> list[Figure]:
        """Return a portrait for each seat, reusing those in `before` that have not changed.

        Each new portrait hops as it appears.
        """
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
    """Return a game's seats in their order on screen: you, other people, and then bots.

    The order does not depend on who starts, so that nobody changes sides in a rematch.
    """
    seats = setup.seats
    first = seats.index(min(seats, key=lambda seat: [*Colour].index(seat.colour)))
    round_the_table = seats[first:] + seats[:first]
    return sorted(round_the_table, key=lambda seat: (seat.colour is not you, seat.is_bot))


def place_of(setup: Record) -> Path:
    """Return the file of a game's backdrop, which is that of its strongest rival."""
    host = _host(setup)
    return (host and host.place) or PARLOUR


def music_of(setup: Record) -> str:
    """Return the name of a game's music, which is that of its strongest rival."""
    host = _host(setup)
    return host.music if host else _AMONG_HUMANS


def _host(setup: Record) -> Rival | None:
    """Return a game's strongest rival, or None if only people play."""
    rivals = {the_cast().rival(seat): seat.level for seat in setup.seats if seat.level}
    return max(rivals, key=lambda rival: (rivals[rival], rival.level, rival.id), default=None)
