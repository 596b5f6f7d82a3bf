"""Combines progress that was earned apart: in two folders, in a stand-in file, or with no name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from operator import add
from typing import TypeVar

from .players import Player, Tally
from .progress import Progress

_Value = TypeVar("_Value")


def joined(progress: Progress, other: Progress) -> Progress:
    """Counts are added up. But if the two share a result they are copies, and the higher stays."""
    are_apart, ids = progress.booked.isdisjoint(other.booked), {}
    for player in other.players.values():
        if not are_apart and progress.has_id(player.id):
            ids[player.id] = player.id
        else:
            progress = progress.with_player(player.name)
            ids[player.id] = progress.player(player.name).id
    other = _under_ids(other, ids)
    for player in other.players.values():
        progress = progress.changing(player.id, partial(_both, player, adds_up=are_apart))
    for key, scores in other.high_scores.items():
        for score in scores:
            progress = progress.with_high_score(key, score)
    booked, tickets = progress.booked | other.booked, {**other.tickets, **progress.tickets}
    return replace(
        progress,
        tickets={key: ticket for key, ticket in tickets.items() if key not in booked},
        aided=progress.aided | other.aided,
        booked=booked,
        taken_over={**other.taken_over, **progress.taken_over},
    )


def handed_over(giver: str, taker: str, progress: Progress) -> Progress:
    """The progress once the taker has all that the giver had, and the giver is gone."""
    if not (giver in progress.players and taker in progress.players):
        return progress
    progress = progress.changing(taker, partial(_both, progress.players[giver], adds_up=True))
    players = {who: player for who, player in progress.players.items() if who != giver}
    progress = replace(progress, players=players)
    return _under_ids(
        progress, {who: who for who in (*players, *progress.removed)} | {giver: taker}
    )


def with_parts_of(other: Player, player: Player) -> Player:
    for part, value in other.parts.items():
        player = player.with_part(part, part.join(player.part(part), value))
    return player


def _under_ids(progress: Progress, ids: Mapping[str, str]) -> Progress:
    """Whoever gets no new id is left out."""

    def moved(player: Player) -> Player:
        others = {ids[who]: tally for who, tally in player.others.items() if who in ids}
        return replace(player, id=ids[player.id], others=others)

    high_scores = {
        key: tuple(each._replace(player=ids[each.player]) for each in scores if each.player in ids)
        for key, scores in progress.high_scores.items()
    }
    tickets = {
        key: ticket._replace(
            players={c: ids[who] for c, who in ticket.players.items() if who in ids}
        )
        for key, ticket in progress.tickets.items()
    }
    players = {player.id: player for player in map(moved, progress.players.values())}
    return replace(progress, players=players, high_scores=high_scores, tickets=tickets)


def _both(other: Player, player: Player, adds_up: bool) -> Player:
    """Ratings cannot be added, so the one that has seen more games stays."""

    def tally(one: Tally, another: Tally) -> Tally:
        return Tally(*map(add if adds_up else max, one, another))

    rated = max(player, other, key=lambda each: (len(each.history), each.rating.value))
    return replace(
        with_parts_of(other, player),
        face=player.face or other.face,
        tally=tally(player.tally, other.tally),
        rating=rated.rating,
        history=rated.history,
        rivals=_merged(player.rivals, other.rivals, tally),
        others=_merged(player.others, other.others, tally),
        best=_merged(player.best, other.best, max),
        prizes=player.prizes | other.prizes,
    )


def _merged(
    one: Mapping[str, _Value], other: Mapping[str, _Value], both: Callable[[_Value, _Value], _Value]
) -> dict[str, _Value]:
    return {**one, **other, **{key: both(one[key], other[key]) for key in one if key in other}}
