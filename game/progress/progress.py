"""All that has been achieved on this computer. Any step may be taken twice, to no more effect."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from ..rules import Colour, Record
from .players import HighScore, Player
from .results import Result, Series, Ticket, credited

TOP_TEN = 10
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Progress:
    lessons_done: frozenset[str] = frozenset()
    players: Mapping[str, Player] = field(default_factory=dict)
    """By id, the earliest first."""
    high_scores: Mapping[str, tuple[HighScore, ...]] = field(default_factory=dict)
    """For each course and for Rush, the best first."""
    tickets: Mapping[str, Ticket] = field(default_factory=dict)
    """Of the games that have no result yet. Here and below a game goes by its result's key."""
    aided: frozenset[str] = frozenset()
    booked: frozenset[str] = frozenset()

    def player(self, name: str) -> Player:
        """Whoever has this name, in any case; or else a newcomer, who is not entered yet."""
        key = name.casefold()
        if known := [each for each in self.players.values() if each.name.casefold() == key]:
            return known[0]
        ids = (f"{key}#{number}" for number in count(1))
        return Player(next(each for each in ids if each not in self.players), name)

    def knows(self, name: str) -> bool:
        return self.player(name).id in self.players

    def with_player(self, name: str, face: str = "") -> Progress:
        player = self.player(name)
        return self._with(replace(player, face=player.face or face))

    def changing(self, player: str, change: Callable[[Player], Player]) -> Progress:
        """Nothing, if they have been removed meanwhile."""
        return self._with(change(self.players[player])) if player in self.players else self

    def without_player(self, gone: str) -> Progress:
        players = {
            player.id: replace(player, others=_without(player.others, gone))
            for player in _without(self.players, gone).values()
        }
        high_scores = {
            course: tuple(score for score in scores if score.player != gone)
            for course, scores in self.high_scores.items()
        }
        tickets = {
            key: Ticket({colour: who for colour, who in seated.items() if who != gone}, series)
            for key, (seated, series) in self.tickets.items()
        }
        return replace(self, players=players, high_scores=high_scores, tickets=tickets)

    def with_ticket(self, key: str, record: Record, series: Series = ()) -> Progress:
        if key in self.tickets or key in self.booked:
            return self
        progress, ids = self._seating(record)
        return replace(progress, tickets={**self.tickets, key: Ticket(ids, series)})

    def with_aid(self, key: str) -> Progress:
        return self if key in self.booked else replace(self, aided=self.aided | {key})

    def with_result(self, result: Result) -> Progress:
        if result.key in self.booked:
            return self
        ticket = self.tickets.get(result.key)
        progress, ids = (self, ticket.players) if ticket else self._seating(result.record)
        is_fair = ticket is not None and result.key not in self.aided
        for colour, who in ids.items():
            if player := progress.players.get(who):
                progress = progress._with(credited(player, colour, result, ids, is_fair))
        tickets = _without(self.tickets, result.key)
        return replace(progress, tickets=tickets, booked=self.booked | {result.key})

    def with_high_score(self, course: str, score: HighScore) -> Progress:
        """Of two that are level, the earlier stands higher. A run has one entry, its best."""
        scores = self.high_scores.get(course, ())
        so_far = next((each.points for each in scores if each.run == score.run), 0)
        if score.points <= so_far or score.player not in self.players:
            return self
        others = (each for each in scores if each.run != score.run)
        top = tuple(sorted((*others, score), key=lambda each: -each.points)[:TOP_TEN])
        progress = self._with(self.players[score.player].with_points(course, score.points))
        return replace(progress, high_scores={**self.high_scores, course: top})

    def with_lessons(self, keys: frozenset[str]) -> Progress:
        return replace(self, lessons_done=self.lessons_done | keys)

    def _with(self, player: Player) -> Progress:
        return replace(self, players={**self.players, player.id: player})

    def _seating(self, record: Record) -> tuple[Progress, dict[Colour, str]]:
        """With its players entered, and their ids. Among others, a nameless one is a guest."""
        humans = [seat for seat in record.seats if not seat.is_bot]
        progress, ids = self, dict[Colour, str]()
        for seat in humans:
            player = progress.player(seat.name)
            if (seat.name or len(humans) == 1) and player.id not in ids.values():
                progress, ids[seat.colour] = progress._with(player), player.id
        return progress, ids


def _without(entries: Mapping[str, _Value], key: str) -> dict[str, _Value]:
    return {each: value for each, value in entries.items() if each != key}
