"""Chooses who sits in each seat for the next game of free play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...cast import the_cast
from ...progress import Roster
from ...rules import Colour, HeadStart, Seat
from ...storage import Help, PickForMe, SettingsFile
from .house_rules import Rules, help_for
from .pick_for_me import matched


class Lineup:
    """The seats and rules of the next game. Each change is saved in the settings at once.

    In the methods, `n` is the index of a seat.
    """

    def __init__(self, settings: SettingsFile, roster: Roster) -> None:
        self.settings = settings
        self.roster = roster
        roster.refresh()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats as they were chosen, any of which may be left to Pick for me."""
        return self.settings.current.seats

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats as they would be dealt now, with a rival and a level for every bot."""
        return self._matched(self.seats)

    @property
    def rules(self) -> Rules:
        return Rules.chosen(self.settings.current)

    def _humans_for(self, n: int) -> list[Seat]:
        """Return the humans who may take a seat: a guest, and each player not seated elsewhere."""
        seat, progress = self.seats[n], self.roster.ledger.progress
        seated = {progress.player(each.name).id: each for each in self.seats if each.name}
        names = [
            seated[player.id].name if player.id in seated else player.name
            for player in self.roster.named
            if seated.get(player.id, seat) is seat
        ]
        return [Seat(seat.colour, name) for name in dict.fromkeys(["", *names, seat.name])]

    def choices_for(self, n: int) -> list[Seat]:
        """Return all who may take a seat: the humans, Pick for me, and each rival at its level."""
        seat = self.seats[n]
        as_bot = seat if seat.is_bot else PickForMe(seat.colour)
        level = self._matched([*self.seats[:n], as_bot, *self.seats[n + 1 :]])[n].level
        rivals = (rival.seated(seat.colour, level) for rival in the_cast().rivals.values())
        bots = [seat if _is_same_rival(seat, bot) else bot for bot in rivals]
        return [*self._humans_for(n), PickForMe(seat.colour), *bots]

    def sit(self, n: int, seat: Seat) -> None:
        """Put somebody in a seat. This clears the head start, which was for the earlier players."""
        if seat != self.seats[n]:
            self.settings.change(head_start=HeadStart())
        self._set([*self.seats[:n], seat, *self.seats[n + 1 :]])

    def sit_human(self, n: int) -> None:
        """Give a seat to the first player who has none yet, or else to a guest."""
        humans = self._humans_for(n)
        self.sit(n, humans[min(1, len(humans) - 1)])

    def name(self, n: int, name: str, claims: bool = False) -> None:
        """Give a seat to the player of this name, who may be new, and who leaves any other seat.

        With `claims`, a new player gets the progress that was earned without a name.
        """
        seat = self.seats[n]
        name = self.roster.give_name(seat, self.seats, name, claims).name
        has_moved = any(each.name == name for each in self.seats if each.colour is not seat.colour)
        self._set([replace(s, name="") if s.name == name else s for s in self.seats])
        head_start = self.settings.current.head_start
        self.sit(n, replace(seat, name=name))
        if not (seat.name or has_moved):  # it is still the same person
            self.settings.change(head_start=head_start)

    def add(self) -> None:
        """Add a third seat: for a human if the other two are humans, and else for Pick for me."""
        (colour,) = set(Colour) - {seat.colour for seat in self.seats}
        has_bot = any(seat.is_bot for seat in self.seats)
        self._set([*self.seats, PickForMe(colour)])
        if not has_bot:
            self.sit_human(2)

    def remove_third(self) -> None:
        if self.settings.current.starter == 2:
            self.settings.change(starter=0)
        self._set(self.seats[:2])
        self.settings.change(head_start=self.rules.head_start)

    def recolour(self, n: int, colour: Colour) -> dict[Colour, Colour]:
        """Give a seat a colour, swapping with any seat that has it, and return the swap.

        Each player keeps their face, help and head start.
        """
        swap = {colour: self.seats[n].colour, self.seats[n].colour: colour}
        before, cast = self.settings.current, the_cast()
        faces = {str(new): cast.character(Seat(old), before.faces).id for old, new in swap.items()}
        helps = {str(new): help_for(before, Seat(old)) for old, new in swap.items()}
        given = {swap.get(old, old): before.head_start.of(old) for old in Colour}
        self.settings.change(
            seats=tuple(replace(s, colour=swap.get(s.colour, s.colour)) for s in self.seats),
            faces={**before.faces, **faces},
            help={**before.help, **helps},
            head_start=HeadStart.giving(given),
        )
        return swap

    def give_head_start(self, colour: Colour, hexagons: int) -> None:
        given = {**self.rules.head_start.given, colour: hexagons}
        self.settings.change(head_start=HeadStart.giving(given))

    def give_help(self, seat: Seat, wanted: Help) -> None:
        who = seat.name or str(seat.colour)
        self.settings.change(help={**self.settings.current.help, who: wanted})

    def _matched(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        starter = self.settings.current.starter
        colour = None if starter is None else self.seats[starter].colour
        return matched(seats, self.roster, self.rules, colour)

    def _set(self, seats: Sequence[Seat]) -> None:
        self.settings.change(seats=tuple(seats))


def _is_same_rival(seat: Seat, bot: Seat) -> bool:
    is_chosen = seat.is_bot and not isinstance(seat, PickForMe)
    return is_chosen and the_cast().rival(seat).id == bot.rival
