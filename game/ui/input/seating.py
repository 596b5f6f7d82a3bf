"""The assignment of gamepads to seats."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from ...rules import Colour, Seat
from .controls import Controls
from .intents import Action
from .labels import Device, label
from .pad import Pad


class Seating:
    """The record of which gamepad plays for which seat, when two or more are playing.

    The keyboard and the mouse can always play for anybody.
    """

    def __init__(self, pads: Collection[Pad], controls: Controls) -> None:
        self._controls = controls
        self._pads = pads
        self.speaker: Pad | None = None
        """The gamepad that gave the current intent, or None if another device did."""
        self._taken: dict[Colour, Pad] = {}
        self._humans: list[Colour] = []

    @property
    def plugged(self) -> list[Pad]:
        """The gamepads that are plugged in, except any that is a driver's copy of another."""
        return [pad for pad in self._pads if not pad.original]

    @property
    def holders(self) -> dict[Colour, Pad]:
        """The gamepad of each human seat, even if it has been unplugged.

        The first pad to take a seat also holds every human seat that no other has taken.
        """
        first = next((pad for colour, pad in self._taken.items() if colour in self._humans), None)
        return {colour: self._taken.get(colour, first) for colour in self._humans} if first else {}

    @property
    def binds(self) -> bool:
        """Whether two or more gamepads have seats, so that each may play only for its own."""
        return len(set(self.holders.values())) > 1

    @property
    def vacant(self) -> list[Colour]:
        """The seats whose gamepads were unplugged.

        Any pad may play for them, and a pad with no seat may take one over.
        """
        lost = (colour for colour, pad in self.holders.items() if pad not in self.plugged)
        return [*lost] if self.binds else []

    @property
    def button(self) -> str:
        """The name of the button that a gamepad presses to take a seat."""
        idle = (pad.device for pad in self.plugged if not self.is_seated(pad))
        return label(Action.CONFIRM, next(idle, Device.PAD), self._controls)

    def set_table(self, seats: Iterable[Seat]) -> None:
        """Set the seats of the game that is being set up or played."""
        self._humans = [seat.colour for seat in seats if not seat.is_bot]

    def is_seated(self, pad: object) -> bool:
        return pad in self.holders.values()

    def is_free(self, colour: Colour) -> bool:
        """Return whether no plugged-in gamepad has taken a seat."""
        return self._taken.get(colour) not in self.plugged

    def number(self, colour: Colour) -> int | None:
        """Return the number of a seat's gamepad, counted from 1, or None if it has none."""
        pad = self.holders.get(colour)
        return self.plugged.index(pad) + 1 if pad and pad in self.plugged else None

    def allows(self, colour: Colour | None) -> bool:
        """Return whether the device that gave the current intent may act for a seat."""
        holder = self.holders.get(colour) if colour and self.binds else None
        return self.speaker in (None, holder) or holder not in self.plugged

    def take(self, colour: Colour, pad: Pad) -> None:
        self._taken[colour] = pad

    def leave(self, colour: Colour) -> None:
        self._taken.pop(colour, None)

    def forget_lost(self) -> None:
        """Free the seats whose gamepads were unplugged."""
        self._taken = {colour: pad for colour, pad in self._taken.items() if pad in self.plugged}

    def recolour(self, swap: Mapping[Colour, Colour]) -> None:
        """Keep each gamepad with its player when the seats swap colours."""
        self._taken = {swap.get(colour, colour): pad for colour, pad in self._taken.items()}

    def fill_vacancy(self) -> Colour | None:
        """Give the seats of an unplugged gamepad to the pad in use, if that has no seat.

        Return the first seat that it took, or None.
        """
        if not (self.vacant and self.speaker) or self.is_seated(self.speaker):
            return None
        colour = self.vacant[0]
        lost = self.holders[colour]
        self._taken = {c: self.speaker if pad is lost else pad for c, pad in self._taken.items()}
        return colour
