"""The players by name and face, kept in step with the seats and the runs that name them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..cast import Character, the_cast
from ..rules import Colour, Seat
from ..storage import SettingsFile
from ..text import Message
from .ledger import Ledger
from .players import Player
from .runs import RunBook


class NameTaken(ValueError):
    """Its argument is a sentence for the player."""


class Roster:
    def __init__(self, ledger: Ledger, runs: RunBook, settings: SettingsFile) -> None:
        self.ledger = ledger
        self._runs = runs
        self._settings = settings

    @property
    def named(self) -> list[Player]:
        return [player for player in self.ledger.progress.players.values() if player.name]

    @property
    def usual_seat(self) -> Seat:
        """Of whoever is most likely at the controls."""
        seats = self._settings.current.seats
        return next((seat for seat in seats if not seat.is_bot), Seat(Colour.RED))

    def enrol_the_seated(self) -> None:
        """Version 1.0 had names in its seats, and no players."""
        seats = self._settings.current.seats
        for seat in (seat for seat in seats if seat.name):
            if not self.ledger.progress.knows(seat.name):
                self.give_name(replace(seat, name=""), seats, seat.name, seat == self.usual_seat)

    def player_at(self, seat: Seat, table: Sequence[Seat]) -> Player | None:
        """None for a bot or a guest."""
        is_alone = sum(not each.is_bot for each in table) == 1
        is_player = not seat.is_bot and (seat.name or is_alone)
        return self.ledger.progress.player(seat.name) if is_player else None

    def character(self, seat: Seat, table: Sequence[Seat]) -> Character:
        cast, player = the_cast(), self.player_at(seat, table)
        own = cast.faces.get(player.face) if player else None
        return own or cast.character(seat, self._settings.current.faces)

    def face_of(self, player: Player) -> Character:
        seat = replace(self.usual_seat, name=player.name)
        return self.character(seat, [seat])

    def wear(self, seat: Seat, table: Sequence[Seat], face: Character) -> None:
        if self.player_at(seat, table):
            self.ledger.change(self.ledger.enrol(seat.name).id, partial(replace, face=face.id))
        if not seat.name:
            faces = {**self._settings.current.faces, str(seat.colour): face.id}
            self._settings.change(faces=faces)

    def give_name(self, seat: Seat, table: Sequence[Seat], name: str, is_first: bool) -> Player:
        """The player of this name, made now if need be, with the seat's face if that is free.

        The first name ever given to the first seat is that of whoever has played there without.
        """
        progress = self.ledger.progress
        if progress.knows(name):
            return progress.player(name)
        shown = self.character(seat, table).id
        if is_first and not self.named and progress.knows(""):
            self.rename(progress.player(""), name)
        worn = {player.face for player in self.named}
        free = (face for face in (shown, *the_cast().faces) if face not in worn)
        return self.ledger.enrol(name, next(free, shown))

    def rename(self, player: Player, name: str) -> None:
        """Raises NameTaken."""
        progress = self.ledger.progress
        if progress.knows(name) and (other := progress.player(name)).id != player.id:
            raise NameTaken(Message("There is a player called {name} already.", name=other.name))
        self.ledger.change(player.id, partial(replace, name=name, face=self.face_of(player).id))
        self._reseat(player.name, name)

    def remove(self, player: Player) -> None:
        self._runs.forget(player.id)
        self.ledger.remove(player.id)
        self._reseat(player.name, "")

    def _reseat(self, old: str, new: str) -> None:
        settings, first = self._settings.current, self.usual_seat

        def renamed(seat: Seat) -> Seat:
            return replace(seat, name=new) if seat.name.casefold() == old.casefold() else seat

        seats = tuple(renamed(seat) if old or seat == first else seat for seat in settings.seats)
        self._settings.change(seats=seats, arcade=settings.arcade and renamed(settings.arcade))
