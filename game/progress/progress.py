"""All that has been achieved on this computer. Any step may be taken twice, to no more effect."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import TypeVar

from ..bot.openings import SET_TILES
from ..rules import Colour, Record, Seat
from .players import HighScore, Player, name_key
from .results import Result, Series, Ticket, credited, decorated, rated

TOP_TEN = 10
GUESTS = ""
"""The id that all who are not players share in `marks_met`."""
_Value = TypeVar("_Value")


def is_player(seat: Seat, table: Sequence[Seat]) -> bool:
    """Say whether a seat is a player's. Among several humans, one with no name is a guest."""
    is_alone = sum(not each.is_bot for each in table) == 1
    return not seat.is_bot and bool(seat.name or is_alone)


@dataclass(frozen=True)
class Progress:
    players: Mapping[str, Player] = field(default_factory=dict)
    """By id, the earliest first."""
    high_scores: Mapping[str, tuple[HighScore, ...]] = field(default_factory=dict)
    """Each top ten by its key, the best first. The scores of removed players are kept too."""
    tickets: Mapping[str, Ticket] = field(default_factory=dict)
    """Of the games that have no result yet. Here and below a game goes by its result's key."""
    aided: frozenset[str] = frozenset()
    booked: frozenset[str] = frozenset()
    taken_over: Mapping[str, int] = field(default_factory=dict)
    """For each saved game that its player joined under way, how many tiles were down by then.

    A set opening is known by its six tiles, since the arcade hands its games over later.
    """
    removed: Mapping[str, Player] = field(default_factory=dict)
    """Players who can still be brought back, by id."""
    marks_met: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The marks that have been explained to each player, by their id."""

    @property
    def prizes(self) -> set[str]:
        """The sets of tiles that anybody has won, which everybody may use."""
        return {prize for player in self.everybody for prize in player.prizes}

    @property
    def everybody(self) -> list[Player]:
        """The players, and then those who are removed."""
        return [*self.players.values(), *self.removed.values()]

    def player(self, name: str) -> Player:
        """Whoever has this name, however it is typed; or else a newcomer, who is not entered."""
        key = name_key(name)
        if known := [each for each in self.players.values() if name_key(each.name) == key]:
            # A file may hold namesakes, who are told apart by their exact spelling.
            return next((each for each in known if each.name == name), known[0])
        return Player(self.new_id(name), name)

    def new_id(self, name: str) -> str:
        ids = (f"{name.casefold()}#{number}" for number in count(1))
        return next(each for each in ids if not self.has_id(each))

    def player_once_called(self, name: str) -> Player:
        """As `player`, for a name that was written down some time ago."""
        renamed = (each for each in self.players.values() if name_key(name) in each.former_names)
        return self.player(name) if self.knows(name) else next(renamed, self.player(name))

    def player_in(self, record: Record, seat: Seat) -> Player | None:
        """Return the player who had a seat, or None for a bot, a guest or a stranger."""
        player = self.player_once_called(seat.name)
        return player if is_player(seat, record.seats) and player.id in self.players else None

    def has_id(self, player: str) -> bool:
        return player in self.players or player in self.removed

    def top_ten(self, key: str) -> list[HighScore]:
        scores = self.high_scores.get(key, ())
        return [score for score in scores if score.player in self.players][:TOP_TEN]

    def knows(self, name: str) -> bool:
        return self.player(name).id in self.players

    def knows_game(self, key: str | None) -> bool:
        """Say whether the game with this key was dealt here, or has been counted here."""
        return key in self.tickets or key in self.booked

    def with_player(self, name: str, face: str = "") -> Progress:
        player = self.player(name)
        return self._with(replace(player, face=player.face or face))

    def changing(self, player: str, change: Callable[[Player], Player]) -> Progress:
        """Nothing, if they have been erased meanwhile."""
        if player in self.removed:
            return replace(self, removed={**self.removed, player: change(self.removed[player])})
        return self._with(change(self.players[player])) if player in self.players else self

    def with_removed(self, player: str) -> Progress:
        if player not in self.players:
            return self
        removed = {**self.removed, player: self.players[player]}
        return replace(self, players=_without(self.players, player), removed=removed)

    def with_brought_back(self, player: str) -> Progress:
        if player not in self.removed:
            return self
        return replace(self._with(self.removed[player]), removed=_without(self.removed, player))

    def without_player(self, gone: str) -> Progress:
        """Nothing is left of them, not even for a namesake who gets their id."""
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
        met = self.marks_met.get(who, frozenset()).union(marks)
        return replace(self, marks_met={**self.marks_met, who: met})

    def with_ticket(
        self, key: str, record: Record, series: Series = (), mode: str = "", is_return: bool = False
    ) -> Progress:
        if self.knows_game(key):
            return self
        progress, ids = self._seating(record)
        return replace(
            progress, tickets={**self.tickets, key: Ticket(ids, series, mode, is_return)}
        )

    def with_aid(self, key: str) -> Progress:
        return self if key in self.booked else replace(self, aided=self.aided | {key})

    def with_result(self, result: Result) -> Progress:
        if result.key in self.booked:
            return self
        ticket, is_aided = self.tickets.get(result.key), result.key in self.aided
        progress, ids = (self, ticket.players) if ticket else self._seating(result.record)
        is_set = self.taken_over.get(result.key) == SET_TILES
        for colour, who in ids.items():
            progress = progress.changing(who, partial(credited, colour, result, ids))
            if ticket and result.is_rated:  # anybody may have made up a game with no ticket
                progress = progress.changing(who, partial(rated, colour, result, is_set, is_aided))
                if not is_aided:
                    progress = progress.changing(who, partial(decorated, colour, result))
        tickets = _without(self.tickets, result.key)
        return replace(progress, tickets=tickets, booked=self.booked | {result.key})

    def with_high_score(self, key: str, score: HighScore) -> Progress:
        """Enter an attempt's best score. Of two that are level, the earlier stands higher."""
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
        return replace(self, players={**self.players, player.id: player})

    def _seating(self, record: Record) -> tuple[Progress, dict[Colour, str]]:
        """With its players entered, and their ids. Among others, a nameless one is a guest."""
        humans = [seat for seat in record.seats if not seat.is_bot]
        progress, ids = self, dict[Colour, str]()
        for seat in humans:
            player = progress.player_once_called(seat.name)
            if (seat.name or len(humans) == 1) and player.id not in ids.values():
                progress, ids[seat.colour] = progress._with(player), player.id
        return progress, ids


def _without(entries: Mapping[str, _Value], key: str) -> dict[str, _Value]:
    return {each: value for each, value in entries.items() if each != key}
