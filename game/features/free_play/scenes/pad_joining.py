"""Lets extra gamepads take seats on the New game screen."""

from __future__ import annotations

from ....ui.input.seating import Seating
from ..lineup import Lineup


class PadJoining:
    """Gives a seat to each gamepad that joins on the New game screen.

    The pad that opened the screen is the host, and gets the first seat when another joins.
    """

    def __init__(self, lineup: Lineup, seating: Seating) -> None:
        self._lineup = lineup
        self._seating = seating
        self._host = seating.speaker
        self._joined = {self._host}
        seating.forget_lost()

    @property
    def is_possible(self) -> bool:
        """Whether more than one gamepad is plugged in."""
        return len(self._seating.plugged) > 1

    @property
    def is_awaited(self) -> bool:
        """Whether there is a gamepad that has not joined yet, and a seat for it."""
        idle = (pad for pad in self._seating.plugged if self._is_new(pad))
        return self.is_possible and any(idle) and self._free_place() is not None

    def join(self) -> int | None:
        """Seat the gamepad that was used last, and return the seat's index.

        Returns None if it has joined already, or cannot join.
        """
        pad, host, lineup = self._seating.speaker, self._host, self._lineup
        if not (self.is_possible and pad and self._is_new(pad)):
            return None
        if host and host in self._seating.plugged and not self._seating.is_seated(host):
            humans = (seat.colour for seat in lineup.seats if not seat.is_bot)
            if colour := next(filter(self._seating.is_free, humans), None):
                self._seating.take(colour, host)
        if (place := self._free_place()) is None:
            return None
        if place == len(lineup.seats):
            lineup.add()
        if lineup.seats[place].is_bot:
            lineup.sit_human(place)
        self._seating.take(lineup.seats[place].colour, pad)
        self._seating.set_table(lineup.seats)
        self._joined.add(pad)
        return place

    def claim(self, place: int) -> None:
        """Give a seat to the gamepad just used. If keys or the mouse were, free it for any pad."""
        colour = self._lineup.seats[place].colour
        if pad := self._seating.speaker:
            self._seating.take(colour, pad)
        else:
            self._seating.leave(colour)

    def _is_new(self, pad: object) -> bool:
        return pad not in self._joined and not self._seating.is_seated(pad)

    def _free_place(self) -> int | None:
        """Return the seat for a joining pad: a human's with no pad, else a bot's, else a third."""
        seats = self._lineup.seats
        free = [n for n, s in enumerate(seats) if not s.is_bot and self._seating.is_free(s.colour)]
        bots = [n for n, seat in enumerate(seats) if seat.is_bot]
        return next(iter([*free, *bots, *range(len(seats), 3)]), None)
