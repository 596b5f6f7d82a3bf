"""Which pad has which seat."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from ...rules import Colour, Seat
from .controls import Controls
from .intents import Action
from .labels import Device, label
from .pad import Pad


class Seating:
    """Assigns gamepads to seats when two or more are playing. Keys and mouse speak for anybody."""

    def __init__(self, pads: Collection[Pad], controls: Controls) -> None:
        self._controls = controls
        self._pads = pads
        self.speaker: Pad | None = None
        """The pad from which the intent in hand comes, if from any."""
        self._taken: dict[Colour, Pad] = {}
        self._humans: list[Colour] = []

    @property
    def plugged(self) -> list[Pad]:
        """The pads that are plugged in, less any that is a copy of another."""
        return [pad for pad in self._pads if not pad.original]

    @property
    def holders(self) -> dict[Colour, Pad]:
        """The first pad holds every human seat that no other has taken. A lost pad is listed."""
        first = next((pad for colour, pad in self._taken.items() if colour in self._humans), None)
        return {colour: self._taken.get(colour, first) for colour in self._humans} if first else {}

    @property
    def binds(self) -> bool:
        return len(set(self.holders.values())) > 1

    @property
    def vacant(self) -> list[Colour]:
        """The seats whose pads are lost. Any pad may play them, and an idle one take them."""
        lost = (colour for colour, pad in self.holders.items() if pad not in self.plugged)
        return [*lost] if self.binds else []

    @property
    def button(self) -> str:
        """The name of the button with which a pad takes a seat."""
        idle = (pad.device for pad in self.plugged if not self.is_seated(pad))
        return label(Action.CONFIRM, next(idle, Device.PAD), self._controls)

    def set_table(self, seats: Iterable[Seat]) -> None:
        self._humans = [seat.colour for seat in seats if not seat.is_bot]

    def is_seated(self, pad: object) -> bool:
        return pad in self.holders.values()

    def is_free(self, colour: Colour) -> bool:
        return self._taken.get(colour) not in self.plugged

    def number(self, colour: Colour) -> int | None:
        """That of the seat's pad, counted from 1."""
        pad = self.holders.get(colour)
        return self.plugged.index(pad) + 1 if pad and pad in self.plugged else None

    def allows(self, colour: Colour | None) -> bool:
        """Whether the speaker may act for this seat."""
        holder = self.holders.get(colour) if colour and self.binds else None
        return self.speaker in (None, holder) or holder not in self.plugged

    def take(self, colour: Colour, pad: Pad) -> None:
        self._taken[colour] = pad

    def leave(self, colour: Colour) -> None:
        self._taken.pop(colour, None)

    def forget_lost(self) -> None:
        self._taken = {colour: pad for colour, pad in self._taken.items() if pad in self.plugged}

    def recolour(self, swap: Mapping[Colour, Colour]) -> None:
        self._taken = {swap.get(colour, colour): pad for colour, pad in self._taken.items()}

    def fill_vacancy(self) -> Colour | None:
        """If the speaker has no seat, it takes over from a lost pad."""
        if not (self.vacant and self.speaker) or self.is_seated(self.speaker):
            return None
        colour = self.vacant[0]
        lost = self.holders[colour]
        self._taken = {c: self.speaker if pad is lost else pad for c, pad in self._taken.items()}
        return colour
