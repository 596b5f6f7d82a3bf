"""What the players and the variants are called on screen."""

from __future__ import annotations

from ..bot.habits import HABITS
from ..bot.levels import TOP_LEVEL
from ..cast import the_cast
from ..rules import Colour, HeadStart, Position, Record, Seat, Variant, verdict
from ..text import Message, tr, translated

LONGEST_NAME = 18
SHORT_NAME = 11
QUICK_GAME = Message("Quick game")
VARIANT_NAMES = {
    Variant.ORIGINAL: Message("Full game"),
    Variant.RANDOM: Message("Random"),
    Variant.TACTICAL: Message("Tactical"),
}


class Names:
    def __init__(
        self, record: Record, you: Colour | None = None, longest: int = LONGEST_NAME
    ) -> None:
        self._longest = longest
        humans = [seat for seat in record.seats if not seat.is_bot]
        self._seats = {seat.colour: seat for seat in record.seats}
        self.you = humans[0].colour if len(humans) == 1 else you
        """The only human, who is spoken to in sentences of their own."""

    def name(self, colour: Colour) -> str:
        """For use in a sentence. Two who share a name are told apart by their colours."""
        own = {each: _own_name(seat, self._longest) for each, seat in self._seats.items()}
        name = own.pop(colour)
        if name in own.values() and name != translated(colour.label):
            return tr("{colour} {name}", colour=colour.label, name=name)
        return name

    def title(self, colour: Colour) -> str:
        """To stand alone, as on a card."""
        return tr("You") if self.is_titled_you(colour) else self.name(colour)

    def brief(self, colour: Colour) -> str:
        """For a small place: the title, or the colour if that is too long."""
        title = self.title(colour)
        return title if len(title) <= SHORT_NAME else translated(colour.label)

    def is_titled_you(self, colour: Colour) -> bool:
        return colour is self.you and not self._seats[colour].name

    def role(self, colour: Colour) -> str:
        seat, label = self._seats[colour], translated(colour.label)
        if seat.is_bot:
            return tr("{colour} · bot, level {level}", colour=label, level=seat.level)
        return "" if self.title(colour) == label else label

    def turn(self, colour: Colour) -> str:
        return (
            tr("Your turn") if colour is self.you else tr("{name}’s turn", name=self.name(colour))
        )

    def head_starts(self, head_start: HeadStart) -> str:
        return ", ".join(f"{self.brief(c)} +{count}" for c, count in head_start.given.items())

    def verdict(self, end: Position) -> str:
        names = {colour: self.name(colour) for colour in self._seats}
        return translated(verdict(end.scores, end.winner_by, names, end.resigned))


def player_name(name: str, longest: int | None = None) -> str:
    return _shortened(name, longest or len(name)) or tr("You")


def about(seat: Seat) -> str:
    """What a bot is like at its level."""
    rival, level = the_cast().rival(seat), seat.level or TOP_LEVEL
    if rival.habit and not (seat.rival and level <= HABITS[rival.habit].shows_up_to):
        return tr("At this level it has all but lost its habit.") if seat.rival else ""
    return translated(rival.about)


def _own_name(seat: Seat, longest: int) -> str:
    if seat.is_bot:
        return translated(the_cast().rival(seat).name)
    return _shortened(seat.name or translated(seat.colour.label), longest)


def _shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"
