"""The seats of the next game of free play. Every change is saved in the settings at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...cast import the_cast
from ...progress import Roster
from ...rules import Colour, HeadStart, Seat
from ...storage import Help, PickForMe, SettingsFile
from .house_rules import Rules, help_for, starting_colour, suggested
from .pick_for_me import matched


class Lineup:
    """In its methods, `n` is the number of a seat, counted from 0."""

    def __init__(self, settings: SettingsFile, roster: Roster) -> None:
        self.settings = settings
        self.roster = roster
        roster.refresh()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.settings.current.seats

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats as they would be dealt now, each bot with a rival and a level."""
        return self._matched(self.seats)

    @property
    def rules(self) -> Rules:
        return Rules.chosen(self.settings.current)

    @property
    def suggested_head_start(self) -> HeadStart | None:
        return suggested(self.seats, self.roster, self.rules)

    def humans_for(self, n: int) -> list[Seat]:
        """The humans who may take a seat: a guest, and each player who does not sit elsewhere."""
        seat, progress = self.seats[n], self.roster.ledger.progress
        seated = {progress.player(each.name).id: each for each in self.seats if each.name}
        names = [
            seated[player.id].name if player.id in seated else player.name
            for player in self.roster.named
            if seated.get(player.id, seat) is seat
        ]
        return [Seat(seat.colour, name) for name in dict.fromkeys(["", *names, seat.name])]

    def choices_for(self, n: int) -> list[Seat]:
        """All who may take a seat: the humans, Pick for me, and each rival at the seat's level."""
        seat = self.seats[n]
        level = self._matched([*self.seats[:n], _bot(seat), *self.seats[n + 1 :]])[n].level
        rivals = (rival.seated(seat.colour, level) for rival in the_cast().rivals.values())
        bots = [seat if _is_same_rival(seat, bot) else bot for bot in rivals]
        return [*self.humans_for(n), PickForMe(seat.colour), *bots]

    def sit(self, n: int, seat: Seat) -> None:
        """A head start was for those who sat there before, so it goes."""
        if seat != self.seats[n]:
            self.settings.change(head_start=HeadStart())
        self._set([*self.seats[:n], seat, *self.seats[n + 1 :]])

    def sit_human(self, n: int) -> None:
        """Seat the first player who has no seat yet, or else a guest."""
        humans = self.humans_for(n)
        self.sit(n, humans[min(1, len(humans) - 1)])

    def name(self, n: int, name: str, claims: bool = False) -> None:
        """Seat the player of this name, who may be new. Any other seat of theirs is left."""
        seat = self.seats[n]
        name = self.roster.give_name(seat, self.seats, name, claims).name
        has_moved = any(each.name == name for each in self.seats if each.colour is not seat.colour)
        self._set([replace(s, name="") if s.name == name else s for s in self.seats])
        head_start = self.settings.current.head_start
        self.sit(n, replace(seat, name=name))
        if not (seat.name or has_moved):  # it is still the same person
            self.settings.change(head_start=head_start)

    def add(self) -> None:
        """Add a third seat: for a human if the other two are humans, and else for a bot."""
        (colour,) = set(Colour) - {seat.colour for seat in self.seats}
        bots = [seat for seat in self.seats if seat.is_bot]
        third: Seat = PickForMe(colour)
        if bots and not isinstance(bots[-1], PickForMe) and (level := bots[-1].level):
            cast = the_cast()
            others = [rival for rival in cast.nearest(level) if rival is not cast.rival(bots[-1])]
            third = others[0].seated(colour, level) if others else third
        self._set([*self.seats, third])
        if not bots:
            self.sit_human(2)

    def remove_third(self) -> None:
        if self.settings.current.starter == 2:
            self.settings.change(starter=0)
        self._set(self.seats[:2])
        self.settings.change(head_start=self.rules.head_start)

    def recolour(self, n: int, colour: Colour) -> dict[Colour, Colour]:
        """Swap colours with whoever has this one, and return the swap. Each keeps all else."""
        swap = {colour: self.seats[n].colour, self.seats[n].colour: colour}
        faces = self.settings.current.faces
        worn = {str(new): the_cast().character(Seat(old), faces).id for old, new in swap.items()}
        before = self.settings.current
        came_from = {each: swap.get(each, each) for each in Colour}
        self.settings.change(
            faces={**faces, **worn},
            help={
                **before.help,
                **{str(new): help_for(before, Seat(old)) for new, old in swap.items()},
            },
            head_start=HeadStart.giving(
                {new: before.head_start.of(old) for new, old in came_from.items()}
            ),
        )
        self._set([replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in self.seats])
        return swap

    def give_head_start(self, colour: Colour, hexagons: int) -> None:
        given = {**self.rules.head_start.given, colour: hexagons}
        self.settings.change(head_start=HeadStart.giving(given))

    def give_help(self, seat: Seat, wanted: Help) -> None:
        who = seat.name or str(seat.colour)
        self.settings.change(help={**self.settings.current.help, who: wanted})

    def _matched(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return matched(seats, self.roster, self.rules, starting_colour(self.settings.current))

    def _set(self, seats: Sequence[Seat]) -> None:
        self.settings.change(seats=tuple(seats))


def _bot(seat: Seat) -> Seat:
    return seat if seat.is_bot else PickForMe(seat.colour)


def _is_same_rival(seat: Seat, bot: Seat) -> bool:
    is_chosen = seat.is_bot and not isinstance(seat, PickForMe)
    return is_chosen and the_cast().rival(seat).id == bot.rival
