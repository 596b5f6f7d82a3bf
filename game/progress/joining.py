"""Merges progress that was earned apart: in two folders, in a stand-in, or with no name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from operator import or_
from typing import TypeVar

from .players import Player, Tally, name_key
from .progress import GUESTS, Progress

_Value = TypeVar("_Value")


def joined(progress: Progress, other: Progress) -> Progress:
    """Merge two sets of progress into one that has all the players, results and scores of both.

    Players are matched by name. But two sets that share a result are copies, and are matched by id.
    """
    shared = len(progress.booked & other.booked)
    ids = {each.id: each.id for each in other.everybody if shared and progress.has_id(each.id)}
    for player in (each for each in other.everybody if each.id in ids):
        if not progress.knows(player.name):
            progress = progress.changing(player.id, partial(_with_later_name, player))
    for player in (each for each in other.everybody if each.id not in ids):
        progress, ids[player.id] = _with_namesake(progress, player, player.id in other.removed)
    for player in other.everybody:
        progress = progress.changing(
            ids[player.id], partial(_joined_player, _with_opponent_ids(ids, player), shared)
        )
    other = _with_new_ids(other, ids)
    for key, scores in other.high_scores.items():
        for score in scores:
            progress = progress.with_high_score(key, score)
    booked, tickets = progress.booked | other.booked, {**other.tickets, **progress.tickets}
    return replace(
        progress,
        tickets={key: ticket for key, ticket in tickets.items() if key not in booked},
        marks_met=_merged(progress.marks_met, other.marks_met, or_),
        aided=progress.aided | other.aided,
        booked=booked,
        taken_over={**other.taken_over, **progress.taken_over},
    )


def handed_over(giver: str, taker: str, progress: Progress) -> Progress:
    """Return the progress with one player, the giver, merged into another, the taker."""
    if not (giver in progress.players and taker in progress.players):
        return progress
    ids = {each.id: each.id for each in progress.everybody} | {giver: taker}
    progress = progress.changing(taker, partial(_joined_player, progress.players[giver], 0))
    for player in progress.everybody:
        progress = progress.changing(player.id, partial(_with_opponent_ids, ids))
    return _with_new_ids(progress, ids).without_player(giver)


def _with_namesake(progress: Progress, player: Player, is_removed: bool) -> tuple[Progress, str]:
    """Find or add a player of this player's name, and return the progress and their id."""
    group = progress.removed if is_removed else progress.players
    namesakes = [each for each in group.values() if name_key(each.name) == name_key(player.name)]
    if namesakes:
        return progress, max(namesakes, key=lambda each: each.name == player.name).id
    who = progress.new_id(player.name) if progress.has_id(player.id) else player.id
    progress = replace(progress, players={**progress.players, who: Player(who, player.name)})
    return progress.with_removed(who) if is_removed else progress, who


def _with_later_name(copy: Player, player: Player) -> Player:
    """Return the player under their copy's name, if the copy was renamed since they parted."""
    is_renamed = copy.name and (not player.name or name_key(player.name) in copy.former_names)
    return player.renamed(copy.name) if is_renamed else player


def _with_opponent_ids(ids: Mapping[str, str], player: Player) -> Player:
    """Return the player with the ids of their opponents changed as `ids` maps them."""
    others: dict[str, Tally] = {}
    for who in (each for each in player.others if each in ids):
        others = _merged(others, {ids[who]: player.others[who]}, partial(_added, 0))
    return replace(player, others=others)


def _with_new_ids(progress: Progress, ids: Mapping[str, str]) -> Progress:
    """Return the progress with the player ids in its scores, tickets and marks mapped anew.

    A player who is not in `ids` loses their scores and seats.
    """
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
    marks: dict[str, frozenset[str]] = {}
    for who, met in progress.marks_met.items():
        marks = _merged(marks, {ids.get(who, GUESTS): met}, or_)
    return replace(progress, high_scores=high_scores, tickets=tickets, marks_met=marks)


def _joined_player(other: Player, shared: int, player: Player) -> Player:
    """Return `player` with the results, medals, prizes and parts of `other` added.

    Up to `shared` results may be the same in both. Ratings cannot be added, so the one that has
    seen more games stays.
    """
    for part, value in other.parts.items():
        player = player.with_part(part, part.join(player.part(part), value))
    added = partial(_added, shared)
    rated = max(player, other, key=lambda each: (len(each.history), each.rating.value))
    return replace(
        player,
        face=player.face or other.face,
        tally=added(player.tally, other.tally),
        rating=rated.rating,
        history=rated.history,
        rivals=_merged(player.rivals, other.rivals, added),
        others=_merged(player.others, other.others, added),
        medals=_merged(player.medals, other.medals, max),
        best=_merged(player.best, other.best, max),
        prizes=player.prizes | other.prizes,
        former_names=(player.former_names | other.former_names) - {name_key(player.name)},
    )


def _added(shared: int, one: Tally, other: Tally) -> Tally:
    """Add two tallies, less any results that they may have in common."""
    return Tally(*(a + b - min(a, b, shared) for a, b in zip(one, other, strict=True)))


def _merged(
    one: Mapping[str, _Value], other: Mapping[str, _Value], both: Callable[[_Value, _Value], _Value]
) -> dict[str, _Value]:
    """Merge two mappings, and use `both` to combine the values of a key that is in each."""
    return {**one, **other, **{key: both(one[key], other[key]) for key in one if key in other}}
