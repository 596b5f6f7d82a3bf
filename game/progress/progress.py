"""The progress of all the players on this computer, as one immutable value."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import TypeVar

from ..bot.openings import SET_TILES
from ..rules import Colour, Record, Seat
from .players import HighScore, Player, name_key
from .results import Result, Series, Ticket, with_medal, with_rating, with_tallies

TOP_TEN = 10
GUESTS = ""
"""The id under which `marks_met` keeps the marks of all guests together."""
_Value = TypeVar("_Value")


def is_player(seat: Seat, table: Sequence[Seat]) -> bool:
    """Return whether progress is kept for whoever sits in this seat.

    It is not for a bot, nor for a guest: a human with no name who plays against other humans.
    """
    is_alone = sum(not each.is_bot for each in table) == 1
    return not seat.is_bot and bool(seat.name or is_alone)


@dataclass(frozen=True)
class Progress:
    """All the players, their results and the top tens.

    Each method that makes a change returns a new value. Making the same change twice has no more
    effect than making it once.
    """

    players: Mapping[str, Player] = field(default_factory=dict)
    """The players by their ids, the earliest first."""
    high_scores: Mapping[str, tuple[HighScore, ...]] = field(default_factory=dict)
    """Each top ten by its key, the best score first. Those of removed players are kept too."""
    tickets: Mapping[str, Ticket] = field(default_factory=dict)
    """The ticket of each unfinished game that was dealt here, by the key of its result."""
    aided: frozenset[str] = frozenset()
    """The result keys of the games that had help, such as a hint or an undo."""
    booked: frozenset[str] = frozenset()
    """The result keys of the games that have been counted."""
    taken_over: Mapping[str, int] = field(default_factory=dict)
    """How many tiles were already down when the players began a game, by its result's key.

    A set opening is known by its six tiles, since the arcade hands its games over later.
    """
    removed: Mapping[str, Player] = field(default_factory=dict)
    """The players who were removed and can still be brought back, by their ids."""
    marks_met: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The marks on the table that have been explained to each player, by the player's id."""

    @property
    def prizes(self) -> set[str]:
        """The sets of tiles that anybody has won, which everybody may use."""
        return {prize for player in self.everybody for prize in player.prizes}

    @property
    def everybody(self) -> list[Player]:
        """A list of all the players, followed by those who were removed."""
        return [*self.players.values(), *self.removed.values()]

    def player(self, name: str) -> Player:
        """Return the player of this name, whatever its case or spacing.

        If there is none, return a blank player of that name, who is not added to the progress.
        """
        key = name_key(name)
        if known := [each for each in self.players.values() if name_key(each.name) == key]:
            # A file may hold namesakes, who are told apart by their exact spelling.
            return next((each for each in known if each.name == name), known[0])
        return Player(self.new_id(name), name)

    def new_id(self, name: str) -> str:
        """Return an unused id for a new player of this name."""
        ids = (f"{name.casefold()}#{number}" for number in count(1))
        return next(each for each in ids if not self.has_id(each))

    def player_once_called(self, name: str) -> Player:
        """Return the player who has this name, or else had it before a renaming.

        If there is none, return a blank player, as `player` does.
        """
        renamed = (each for each in self.players.values() if name_key(name) in each.former_names)
        return self.player(name) if self.knows(name) else next(renamed, self.player(name))

    def player_in(self, record: Record, seat: Seat) -> Player | None:
        """Return the player who had a seat in a record, or None for a bot, guest or stranger."""
        player = self.player_once_called(seat.name)
        return player if is_player(seat, record.seats) and player.id in self.players else None

    def has_id(self, player: str) -> bool:
        """Return whether any player, present or removed, has this id."""
        return player in self.players or player in self.removed

    def top_ten(self, key: str) -> list[HighScore]:
        """Return the best scores under this key, leaving out those of removed players."""
        scores = self.high_scores.get(key, ())
        return [score for score in scores if score.player in self.players][:TOP_TEN]

    def knows(self, name: str) -> bool:
        """Return whether there is a player of this name who has not been removed."""
        return self.player(name).id in self.players

    def knows_game(self, key: str | None) -> bool:
        """Return whether the game with this key was dealt here, or has been counted here."""
        return key in self.tickets or key in self.booked

    def with_player(self, name: str, face: str = "") -> Progress:
        """Return the progress with a player of this name, who gets the face if they have none."""
        player = self.player(name)
        return self._with(replace(player, face=player.face or face))

    def changing(self, player: str, change: Callable[[Player], Player]) -> Progress:
        """Return the progress with a function applied to the player who has this id.

        Nothing changes if that player has been erased meanwhile.
        """
        if player in self.removed:
            return replace(self, removed={**self.removed, player: change(self.removed[player])})
        return self._with(change(self.players[player])) if player in self.players else self

    def with_removed(self, player: str) -> Progress:
        """Return the progress with a player moved to the removed ones."""
        if player not in self.players:
            return self
        removed = {**self.removed, player: self.players[player]}
        return replace(self, players=_without(self.players, player), removed=removed)

    def with_brought_back(self, player: str) -> Progress:
        """Return the progress with a removed player back among the players."""
        if player not in self.removed:
            return self
        return replace(self._with(self.removed[player]), removed=_without(self.removed, player))

    def without_player(self, gone: str) -> Progress:
        """Return the progress with a player erased, with their scores and all mention of them.

        So nothing is left for a later namesake, who may get the same id.
        """
        players, removed = (
            {
                player.id: replace(player, others=_without(player.others, gone))
                for player in _without(group, gone).values()
            }
            for group in (self.players, self.removed)
        )
        high_scores = {
            key: tuple(score for score in scores if score.player != gone)
            for key, scores in self.high_scores.items()
        }
        tickets = {
            key: ticket._replace(
                players={c: who for c, who in ticket.players.items() if who != gone}
            )
            for key, ticket in self.tickets.items()
        }
        return replace(
            self,
            players=players,
            removed=removed,
            high_scores=high_scores,
            tickets=tickets,
            marks_met=_without(self.marks_met, gone),
        )

    def with_marks(self, who: str, marks: Collection[str]) -> Progress:
        """Return the progress with these marks noted as explained to a player."""
        met = self.marks_met.get(who, frozenset()).union(marks)
        return replace(self, marks_met={**self.marks_met, who: met})

    def with_ticket(
        self, key: str, record: Record, series: Series = (), mode: str = "", is_return: bool = False
    ) -> Progress:
        """Return the progress with a ticket for a newly dealt game, and its players added."""
        if self.knows_game(key):
            return self
        progress, ids = self._with_players_of(record)
        return replace(
            progress, tickets={**self.tickets, key: Ticket(ids, series, mode, is_return)}
        )

    def with_aid(self, key: str) -> Progress:
        """Return the progress with a game noted as having had help, unless it is counted."""
        return self if key in self.booked else replace(self, aided=self.aided | {key})

    def with_result(self, result: Result) -> Progress:
        """Return the progress with a game counted in its players' tallies, ratings and medals."""
        if result.key in self.booked:
            return self
        ticket, is_aided = self.tickets.get(result.key), result.key in self.aided
        progress, ids = (self, ticket.players) if ticket else self._with_players_of(result.record)
        is_set = self.taken_over.get(result.key) == SET_TILES
        for colour, who in ids.items():
            progress = progress.changing(who, partial(with_tallies, colour, result, ids))
            if ticket and result.is_rated:  # anybody may have made up a game with no ticket
                progress = progress.changing(
                    who, partial(with_rating, colour, result, is_set, is_aided)
                )
                if not is_aided:
                    progress = progress.changing(who, partial(with_medal, colour, result))
        tickets = _without(self.tickets, result.key)
        return replace(progress, tickets=tickets, booked=self.booked | {result.key})

    def with_high_score(self, key: str, score: HighScore) -> Progress:
        """Return the progress with a score entered in a top ten, and in its player's best.

        It replaces a lower score of the same run. Of two that are level, the earlier stands higher.
        """
        scores = self.high_scores.get(key, ())
        so_far = next((each.points for each in scores if each.id == score.id), 0)
        if score.points <= so_far or not self.has_id(score.player):
            return self
        others = (each for each in scores if each.id != score.id)
        ranked = sorted((*others, score), key=lambda each: -each.points)
        beaten = [each for each in ranked if each.player not in self.removed][TOP_TEN:]
        top = tuple(each for each in ranked if each not in beaten)
        progress = self.changing(score.player, lambda each: each.with_points(key, score.points))
        return replace(progress, high_scores={**self.high_scores, key: top})

    def _with(self, player: Player) -> Progress:
        """Return the progress with this player added, or in place of the one with their id."""
        return replace(self, players={**self.players, player.id: player})

    def _with_players_of(self, record: Record) -> tuple[Progress, dict[Colour, str]]:
        """Return the progress with a game's players added, and their ids by colour."""
        progress, ids = self, dict[Colour, str]()
        for seat in record.seats:
            player = progress.player_once_called(seat.name)
            if is_player(seat, record.seats) and player.id not in ids.values():
                progress, ids[seat.colour] = progress._with(player), player.id
        return progress, ids


def _without(entries: Mapping[str, _Value], key: str) -> dict[str, _Value]:
    return {each: value for each, value in entries.items() if each != key}
