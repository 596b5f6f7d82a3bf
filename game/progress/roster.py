"""The players by name and face, kept in step with the seats and the files that name them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from ..cast import Character, the_cast
from ..rules import Colour, HeadStart, Seat
from ..storage import SettingsFile
from ..text import Message
from .ledger import Ledger
from .players import Player, name_key
from .progress import GUESTS, is_player

_NO_BEGINNER = 4  # a level


class NameTaken(ValueError):
    """Its argument is a sentence for the player."""


class Belongings(Protocol):
    """Something outside the progress that belongs to players, and must follow what they do."""

    def follow_players(self) -> None: ...

    def forget(self, player: str) -> None: ...


class Roster:
    def __init__(
        self, ledger: Ledger, belongings: Iterable[Belongings], settings: SettingsFile
    ) -> None:
        self.ledger = ledger
        self._belongings = belongings
        self._settings = settings

    @property
    def named(self) -> list[Player]:
        return [player for player in self.ledger.progress.players.values() if player.name]

    @property
    def usual_seat(self) -> Seat:
        """Of whoever is most likely at the controls."""
        seats = self._settings.current.seats
        return next((seat for seat in seats if not seat.is_bot), Seat(Colour.RED))

    @property
    def solo_player(self) -> Player:
        """Whoever has the `solo_seat`."""
        return self.ledger.progress.player(self.solo_seat.name)

    @property
    def solo_seat(self) -> Seat:
        """Of whoever was last picked to play alone."""
        return self._settings.current.solo_seat or self.usual_seat

    def refresh(self) -> None:
        """Take in what another window has done, and make a player of every name in a seat."""
        before = self.ledger.progress
        self.ledger.refresh()
        for player in before.players.values():
            now = self.ledger.progress.players.get(player.id)
            if (name := now.name if now else "") != player.name:
                self._reseat(player.name, name)
        settings = self._settings.current
        for seat in (*settings.seats, settings.solo_seat):
            if seat and seat.name and not self.ledger.progress.knows(seat.name):
                self._enrol(seat, settings.seats)

    def player_at(self, seat: Seat, table: Sequence[Seat]) -> Player | None:
        """Return the player in a seat, or None for a bot or a guest."""
        return self.ledger.progress.player(seat.name) if is_player(seat, table) else None

    def is_beginner(self, seat: Seat, table: Sequence[Seat]) -> bool:
        """Say whether a person should get the plainest help, as a guest does."""
        player = self.player_at(seat, table)
        return not player or player.rating.level < _NO_BEGINNER

    def learner_at(self, seat: Seat, table: Sequence[Seat]) -> str:
        """Return the id under which the marks that a person has met are kept."""
        player = self.player_at(seat, table)
        return player.id if player and player.id in self.ledger.progress.players else GUESTS

    def character(self, seat: Seat, table: Sequence[Seat]) -> Character:
        cast, player = the_cast(), self.player_at(seat, table)
        own = cast.faces.get(player.face) if player else None
        return own or cast.character(seat, self._settings.current.faces)

    def face_of(self, player: Player) -> Character:
        seat = replace(self.usual_seat, name=player.name)
        return the_cast().faces.get(player.face) or self.character(seat, [seat])

    def wear(self, seat: Seat, table: Sequence[Seat], face: Character) -> None:
        if self.player_at(seat, table):
            self.ledger.change(self.ledger.enrol(seat.name).id, partial(replace, face=face.id))
        if not seat.name:
            faces = {**self._settings.current.faces, str(seat.colour): face.id}
            self._settings.change(faces=faces)

    def may_claim(self, name: str) -> bool:
        """Whether this name is new, and may be that of someone who has played here without one."""
        progress, nameless = self.ledger.progress, self.ledger.progress.player("")
        seated = [who for ticket in progress.tickets.values() for who in ticket.players.values()]
        return not progress.knows(name) and (nameless.has_played or nameless.id in seated)

    def removed_namesake(self, name: str) -> Player | None:
        """Whoever of this name was removed last, if the name is free."""
        progress = self.ledger.progress
        gone = [each for each in progress.removed.values() if name_key(each.name) == name_key(name)]
        return gone[-1] if gone and not progress.knows(name) else None

    def give_name(self, seat: Seat, table: Sequence[Seat], name: str, claims: bool) -> Player:
        """The player of this name, made now if need be, with the seat's face if that is free.

        One who `claims` it gets all that was earned without a name.
        """
        progress = self.ledger.progress
        if progress.knows(name):
            return progress.player(name)
        shown = self.character(seat, table).id
        is_first = not self.named and (seat == self.usual_seat or len(table) == 1)
        if progress.knows("") and (claims or (is_first and not self.may_claim(name))):
            self.rename(progress.player(""), name)
        players = self.ledger.progress.players.values()
        worn = {self.face_of(each).id for each in players if each.name or each.has_played}
        free = (face for face in (shown, *the_cast().faces) if face not in worn)
        return self.ledger.enrol(name, next(free, shown))

    def rename(self, player: Player, name: str) -> None:
        """Raises NameTaken."""
        self._refuse_namesake(player, name)
        face = self.face_of(player).id
        self.ledger.change(player.id, lambda each: replace(each.renamed(name), face=face))
        self._reseat(player.name, name)

    def hand_over(self, giver: Player, taker: Player) -> None:
        self.ledger.hand_over(giver.id, taker.id)
        self._reseat(giver.name, taker.name)
        for belongings in self._belongings:
            belongings.follow_players()

    def remove(self, player: Player) -> None:
        self.ledger.remove(player.id)
        self._reseat(player.name, "")

    def bring_back(self, player: Player) -> None:
        """Raises NameTaken."""
        self._refuse_namesake(player, player.name)
        self.ledger.bring_back(player.id)
        if not self.ledger.progress.knows(""):
            self._reseat("", player.name)

    def erase(self, player: Player) -> None:
        for belongings in self._belongings:
            belongings.forget(player.id)
        self.ledger.erase(player.id)

    def _refuse_namesake(self, player: Player, name: str) -> None:
        progress = self.ledger.progress
        if progress.knows(name) and (other := progress.player(name)).id != player.id:
            name = other.name or Message("You")
            raise NameTaken(Message("There is a player called {name} already.", name=name))

    def _enrol(self, seat: Seat, table: Sequence[Seat]) -> None:
        """Give a seat with an unknown name to the renamed player, to nobody or to a new player."""
        progress = self.ledger.progress
        if (renamed := progress.player_once_called(seat.name)).id in progress.players:
            self._reseat(seat.name, renamed.name)
        elif any(player.name == seat.name for player in progress.removed.values()):
            self._reseat(seat.name, "")
        else:
            claims = seat == self.usual_seat and not self.may_claim(seat.name)
            self.give_name(replace(seat, name=""), table, seat.name, claims)

    def _reseat(self, old: str, new: str) -> None:
        settings, first = self._settings.current, self.usual_seat

        def renamed(seat: Seat) -> Seat:
            return replace(seat, name=new) if name_key(seat.name) == name_key(old) else seat

        seats = tuple(renamed(seat) if old or seat == first else seat for seat in settings.seats)
        if new and sum(seat.name == new for seat in seats) > 1:  # nobody sits twice
            seats = tuple(replace(s, name="") if s.name == old else s for s in settings.seats)
        helps = {new if who == old else who: kind for who, kind in settings.help.items()}
        helps.pop("", None)  # that of a player who is gone
        solo_seat = settings.solo_seat and renamed(settings.solo_seat)
        self._settings.change(seats=seats, solo_seat=solo_seat, help=helps)
        if any(was.name and not now.name for was, now in zip(settings.seats, seats, strict=True)):
            self._settings.change(head_start=HeadStart())  # it was for those who sat there
