"""The names by which players and variants are shown on screen."""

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
    """The names of one game's players, in the forms that different parts of the screen need."""

    def __init__(
        self, record: Record, you: Colour | None = None, longest: int = LONGEST_NAME
    ) -> None:
        self._longest = longest
        humans = [seat for seat in record.seats if not seat.is_bot]
        self._seats = {seat.colour: seat for seat in record.seats}
        self.you = humans[0].colour if len(humans) == 1 else you
        """The colour of the player whom sentences address as "you", usually the only human."""

    def name(self, colour: Colour) -> str:
        """Return a player's name for use in a sentence, with the colour if two share the name."""
        own = {each: _own_name(seat, self._longest) for each, seat in self._seats.items()}
        name = own.pop(colour)
        if name in own.values() and name != translated(colour.label):
            return tr("{colour} {name}", colour=colour.label, name=name)
        return name

    def title(self, colour: Colour) -> str:
        """Return a player's name for a label: "You" for a lone human who has no name."""
        return tr("You") if self.is_titled_you(colour) else self.name(colour)

    def brief(self, colour: Colour) -> str:
        """Return a short label for a player: the title, or the colour if that is too long."""
        title = self.title(colour)
        return title if len(title) <= SHORT_NAME else translated(colour.label)

    def is_titled_you(self, colour: Colour) -> bool:
        """Return whether a player is labelled "You", being the only human and having no name."""
        return colour is self.you and not self._seats[colour].name

    def turn(self, colour: Colour) -> str:
        """Return the words that say that it is this player's turn."""
        return (
            tr("Your turn") if colour is self.you else tr("{name}’s turn", name=self.name(colour))
        )

    def head_starts(self, head_start: HeadStart) -> str:
        """Return the head starts as a short list, such as "Ada +2, Bo +1"."""
        return ", ".join(f"{self.brief(c)} +{count}" for c, count in head_start.given.items())

    def verdict(self, end: Position) -> str:
        """Return the sentence that says who won a finished game, and how."""
        names = {colour: self.name(colour) for colour in self._seats}
        return translated(verdict(end.scores, end.winner_by, names, end.resigned))


def player_name(name: str, longest: int | None = None) -> str:
    """Return a player's name cut to a length, or "You" if the name is empty."""
    return _shortened(name, longest or len(name)) or tr("You")


def about(seat: Seat) -> str:
    """Return a sentence that describes how a bot plays at its seat's level."""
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
