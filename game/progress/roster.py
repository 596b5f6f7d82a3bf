"""Finds, names, renames and removes players, and keeps the seats in the settings in step."""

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

_NO_BEGINNER = 4  # the lowest level at which a player is no beginner


class NameTaken(ValueError):
    """The error for a name that another player has. Its argument is a sentence to show."""


class PlayerFiles(Protocol):
    """A keeper of players' data outside the progress, which is told of merges and erasures."""

    def follow_players(self) -> None: ...

    def forget(self, player: str) -> None: ...


class Roster:
    """The players as the screens see them: who sits in a seat, and with what name and face."""

    def __init__(
        self, ledger: Ledger, player_files: Iterable[PlayerFiles], settings: SettingsFile
    ) -> None:
        self.ledger = ledger
        self._player_files = player_files
        self._settings = settings

    @property
    def named(self) -> list[Player]:
        """The players who have a name."""
        return [player for player in self.ledger.progress.players.values() if player.name]

    @property
    def usual_seat(self) -> Seat:
        """The first human's seat in New game, whose player is most likely at the controls."""
        seats = self._settings.current.seats
        return next((seat for seat in seats if not seat.is_bot), Seat(Colour.RED))

    @property
    def solo_player(self) -> Player:
        """The player who was last picked for the arcade, the puzzles or the lessons."""
        return self.ledger.progress.player(self.solo_seat.name)

    @property
    def solo_seat(self) -> Seat:
        """The seat last picked for the arcade, puzzles or lessons, or else the usual seat."""
        return self._settings.current.solo_seat or self.usual_seat

    def refresh(self) -> None:
        """Read what another window has changed, and see that each name in a seat is a player's."""
        before = self.ledger.progress
        self.ledger.refresh()
        for player in before.players.values():
            now = self.ledger.progress.players.get(player.id)
            if (name := now.name if now else "") != player.name:
                self._rename_in_settings(player.name, name)
        settings = self._settings.current
        for seat in (*settings.seats, settings.solo_seat):
            if seat and seat.name and not self.ledger.progress.knows(seat.name):
                self._resolve_name(seat, settings.seats)

    def player_at(self, seat: Seat, table: Sequence[Seat]) -> Player | None:
        """Return the player in a seat, or None for a bot or a guest."""
        return self.ledger.progress.player(seat.name) if is_player(seat, table) else None

    def is_beginner(self, seat: Seat, table: Sequence[Seat]) -> bool:
        """Return whether a seat has a guest or a low-rated player, who get the plainest help."""
        player = self.player_at(seat, table)
        return not player or player.rating.level < _NO_BEGINNER

    def learner_at(self, seat: Seat, table: Sequence[Seat]) -> str:
        """Return the id under which to record the marks explained to the person in a seat."""
        player = self.player_at(seat, table)
        return player.id if player and player.id in self.ledger.progress.players else GUESTS

    def character(self, seat: Seat, table: Sequence[Seat]) -> Character:
        """Return the character whose portrait is shown for a seat."""
        cast, player = the_cast(), self.player_at(seat, table)
        own = cast.faces.get(player.face) if player else None
        return own or cast.character(seat, self._settings.current.faces)

    def face_of(self, player: Player) -> Character:
        """Return the character whose portrait is shown for a player."""
        seat = replace(self.usual_seat, name=player.name)
        return the_cast().faces.get(player.face) or self.character(seat, [seat])

    def wear(self, seat: Seat, table: Sequence[Seat], face: Character) -> None:
        """Save a face as the portrait of the person in a seat."""
        if self.player_at(seat, table):
            self.ledger.change(self.ledger.enrol(seat.name).id, partial(replace, face=face.id))
        if not seat.name:
            faces = {**self._settings.current.faces, str(seat.colour): face.id}
            self._settings.change(faces=faces)

    def may_claim(self, name: str) -> bool:
        """Return whether to ask a new name if the progress earned without a name is theirs."""
        progress, nameless = self.ledger.progress, self.ledger.progress.player("")
        seated = [who for ticket in progress.tickets.values() for who in ticket.players.values()]
        return not progress.knows(name) and (nameless.has_played or nameless.id in seated)

    def removed_namesake(self, name: str) -> Player | None:
        """Return the last removed player of this name, unless a present player has the name."""
        progress = self.ledger.progress
        gone = [each for each in progress.removed.values() if name_key(each.name) == name_key(name)]
        return gone[-1] if gone and not progress.knows(name) else None

    def give_name(self, seat: Seat, table: Sequence[Seat], name: str, claims: bool) -> Player:
        """Return the player of this name, adding them if they are new.

        A new player gets the seat's face if nobody else has it. One who `claims` it also gets all
        that was earned without a name.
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
        """Give a player a new name. Raises NameTaken if another player has it."""
        self._refuse_namesake(player, name)
        face = self.face_of(player).id
        self.ledger.change(player.id, lambda each: replace(each.renamed(name), face=face))
        self._rename_in_settings(player.name, name)

    def hand_over(self, giver: Player, taker: Player) -> None:
        """Merge the giver into the taker, who gets all their progress, runs and seats."""
        self.ledger.hand_over(giver.id, taker.id)
        self._rename_in_settings(giver.name, taker.name)
        for files in self._player_files:
            files.follow_players()

    def remove(self, player: Player) -> None:
        """Take a player out of the list and the seats, in a way that can be undone."""
        self.ledger.update(lambda progress: progress.with_removed(player.id))
        self._rename_in_settings(player.name, "")

    def bring_back(self, player: Player) -> None:
        """Restore a removed player. Raises NameTaken if another player has their name."""
        self._refuse_namesake(player, player.name)
        self.ledger.update(lambda progress: progress.with_brought_back(player.id))
        if not self.ledger.progress.knows(""):
            self._rename_in_settings("", player.name)

    def erase(self, player: Player) -> None:
        """Delete a player for good, with their progress and their runs."""
        for files in self._player_files:
            files.forget(player.id)
        self.ledger.update(lambda progress: progress.without_player(player.id))

    def _refuse_namesake(self, player: Player, name: str) -> None:
        """Raise NameTaken if somebody other than this player has the name."""
        progress = self.ledger.progress
        if progress.knows(name) and (other := progress.player(name)).id != player.id:
            name = other.name or Message("You")
            raise NameTaken(Message("There is a player called {name} already.", name=name))

    def _resolve_name(self, seat: Seat, table: Sequence[Seat]) -> None:
        """Deal with a seat whose name is no player's.

        The seat follows a player who was renamed, and loses the name of one who was removed. Any
        other name becomes a new player.
        """
        progress = self.ledger.progress
        if (renamed := progress.player_once_called(seat.name)).id in progress.players:
            self._rename_in_settings(seat.name, renamed.name)
        elif any(player.name == seat.name for player in progress.removed.values()):
            self._rename_in_settings(seat.name, "")
        else:
            claims = seat == self.usual_seat and not self.may_claim(seat.name)
            self.give_name(replace(seat, name=""), table, seat.name, claims)

    def _rename_in_settings(self, old: str, new: str) -> None:
        """Replace a name in the stored seats and help. An empty new name makes a guest."""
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
            self._settings.change(head_start=HeadStart())  # a player has left the seats
