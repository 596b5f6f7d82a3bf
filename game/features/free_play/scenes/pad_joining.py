"""How pads take seats before a game. With one pad there is nothing to take."""

from __future__ import annotations

from ....ui.input.seating import Seating
from ..lineup import Lineup


class PadJoining:
    """The pad that opened the screen is the host, and gets the first seat when another joins."""

    def __init__(self, lineup: Lineup, seating: Seating) -> None:
        self._lineup = lineup
        self._seating = seating
        self._host = seating.speaker
        self._joined = {self._host}
        seating.forget_lost()

    @property
    def is_possible(self) -> bool:
        return len(self._seating.plugged) > 1

    @property
    def is_awaited(self) -> bool:
        """Whether a pad has yet to join, and has a seat to go to."""
        idle = (pad for pad in self._seating.plugged if self._is_new(pad))
        return self.is_possible and any(idle) and self._free_place() is not None

    @property
    def own_place(self) -> int | None:
        """The first seat of the pad that was used last."""
        holders, speaker = self._seating.holders, self._seating.speaker
        places = (n for n, s in enumerate(self._lineup.seats) if holders.get(s.colour) is speaker)
        return next(places, None) if speaker else None

    def join(self) -> int | None:
        """Seat the pad that was used last, if it has not joined yet, and return its seat."""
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
        """Give a seat to the pad that was used last. Keys or mouse free it for any pad."""
        colour = self._lineup.seats[place].colour
        if pad := self._seating.speaker:
            self._seating.take(colour, pad)
        else:
            self._seating.leave(colour)

    def _is_new(self, pad: object) -> bool:
        return pad not in self._joined and not self._seating.is_seated(pad)

    def _free_place(self) -> int | None:
        """The seat for a pad that joins: a human's with no pad, else a bot's, else a third."""
        seats = self._lineup.seats
        free = [n for n, s in enumerate(seats) if not s.is_bot and self._seating.is_free(s.colour)]
        bots = [n for n, seat in enumerate(seats) if seat.is_bot]
        return next(iter([*free, *bots, *range(len(seats), 3)]), None)
