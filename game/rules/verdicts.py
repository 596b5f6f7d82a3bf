"""Puts the result of a game into a sentence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..text import Message, Plural
from .scoring import Score, WinnerBy, leaders
from .tiles import Colour


def verdict(
    scores: Sequence[Score],
    winner_by: WinnerBy,
    names: Mapping[Colour, str],
    resigned: Colour | None = None,
) -> str:
    """Return the result as a sentence, such as "Level on 7 hexagons: Blue wins on the bonus"."""
    if resigned:
        (winner,) = (score.colour for score in scores if score.colour is not resigned)
        return Message("{loser} resigned: {name} wins", loser=names[resigned], name=names[winner])
    result = _by_the_count(scores, winner_by, names)
    if any(score.head_start for score in scores):
        return Message("{result}, counting the head start", result=result)
    return result


def _by_the_count(
    scores: Sequence[Score], winner_by: WinnerBy, names: Mapping[Colour, str]
) -> Message:
    (count, bonus), (second, _), *_ = sorted((s.rank(winner_by) for s in scores), reverse=True)
    winners = [names[colour] for colour in leaders(scores, winner_by)]
    by_points, name = winner_by is WinnerBy.POINTS, winners[0]
    if len(winners) > 1:
        return _draw(count, by_points, bonus, _listed(winners))
    if count == second and by_points:
        return Plural(
            "Level on {count} point: {name} wins on the bonus",
            "Level on {count} points: {name} wins on the bonus",
            count,
            name=name,
        )
    if count == second:
        return Plural(
            "Level on {count} hexagon: {name} wins on the bonus",
            "Level on {count} hexagons: {name} wins on the bonus",
            count,
            name=name,
        )
    if by_points:
        return Plural(
            "{name} wins with {count} point to {second}",
            "{name} wins with {count} points to {second}",
            count,
            name=name,
            second=second,
        )
    return Plural(
        "{name} wins with {count} hexagon to {second}",
        "{name} wins with {count} hexagons to {second}",
        count,
        name=name,
        second=second,
    )


def _draw(count: int, by_points: bool, bonus: bool, names: Message) -> Message:
    if by_points and bonus:
        return Plural(
            "Level on {count} point, each with a bonus: {names} draw",
            "Level on {count} points, each with a bonus: {names} draw",
            count,
            names=names,
        )
    if by_points:
        return Plural(
            "Level on {count} point: {names} draw",
            "Level on {count} points: {names} draw",
            count,
            names=names,
        )
    if bonus:
        return Plural(
            "Level on {count} hexagon, each with a bonus: {names} draw",
            "Level on {count} hexagons, each with a bonus: {names} draw",
            count,
            names=names,
        )
    return Plural(
        "Level on {count} hexagon: {names} draw",
        "Level on {count} hexagons: {names} draw",
        count,
        names=names,
    )


def _listed(names: Sequence[str]) -> Message:
    if len(names) == 2:
        return Message("{first} and {second}", first=names[0], second=names[1])
    return Message("{first}, {second} and {third}", first=names[0], second=names[1], third=names[2])
