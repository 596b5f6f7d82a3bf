"""What the players are called on screen."""

from __future__ import annotations

from ..bot.levels import LEVELS
from ..rules import Colour, Record, Seat

LONGEST_NAME = 18


class Names:
    def __init__(self, record: Record, you: Colour | None = None) -> None:
        humans = [seat for seat in record.seats if not seat.is_bot]
        self._seats = {seat.colour: seat for seat in record.seats}
        self.you = humans[0].colour if len(humans) == 1 else you
        """The only human, who can be spoken to directly."""
        own = [_own_name(seat) for seat in record.seats]
        self.in_prose = {
            colour: name
            if own.count(name) == 1 or name == colour.label
            else f"{colour.label} {name}"
            for colour, name in zip(self._seats, own, strict=True)
        }
        """For use in a sentence. Two who share a name are told apart by their colours."""
        self.as_object = {**self.in_prose, **({self.you: "you"} if self.you else {})}

    def title(self, colour: Colour) -> str:
        is_you = colour is self.you and not self._seats[colour].name
        return "You" if is_you else self.in_prose[colour]

    def role(self, colour: Colour) -> str:
        seat = self._seats[colour]
        if seat.is_bot:
            return f"{colour.label} · bot, level {seat.level}"
        return "Player" if self.title(colour) == colour.label else colour.label

    def whose(self, colour: Colour, thing: str) -> str:
        return f"Your {thing}" if colour is self.you else f"{self.in_prose[colour]}’s {thing}"


def _own_name(seat: Seat) -> str:
    if seat.level is not None:
        return LEVELS[seat.level].name
    name = seat.name or seat.colour.label
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def sentence(phrase: object) -> str:
    text = str(phrase)
    return text[:1].upper() + text[1:]


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
