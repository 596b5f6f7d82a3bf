"""Progress as JSON; docs/saves.md has the keys. The readers raise ValueError."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ..rules import Colour, plain_text
from ..storage.document import Content
from .players import HighScore, Player, Tally
from .progress import Progress
from .rating import Rating
from .results import Ticket
from .solver import Solver

_Item = TypeVar("_Item")
_MOST = 10**9
_COLOURS = {str(colour): colour for colour in Colour}


def to_json(progress: Progress) -> Content:
    return {
        "lessons_done": sorted(progress.lessons_done),
        "players": [*map(_spelt_player, progress.players.values())],
        "high_scores": {
            course: [score._asdict() | {"date": score.date.isoformat()} for score in scores]
            for course, scores in progress.high_scores.items()
        },
        "tickets": {key: _spelt_ticket(ticket) for key, ticket in progress.tickets.items()},
        "aided": sorted(progress.aided),
        "booked": sorted(progress.booked),
    }


def from_json(content: Content) -> Progress:
    with reading():
        return Progress(
            frozenset(listed(text, content.get("lessons_done", []))),
            {player.id: player for player in listed(_player, content.get("players", []))},
            _each(lambda scores: listed(_high_score, scores), content.get("high_scores", {})),
            _each(_ticket, content.get("tickets", {})),
            frozenset(listed(text, content.get("aided", []))),
            frozenset(listed(text, content.get("booked", []))),
        )


@contextmanager
def reading() -> Iterator[None]:
    """Whatever is missing or of the wrong kind becomes a ValueError."""
    try:
        yield
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(error) from error


def text(value: Any) -> str:
    if type(value) is not str:
        raise ValueError(value)
    return value


def number(value: Any, least: int = 0, most: int = _MOST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(value)
    return value


def listed(read: Callable[[Any], _Item], value: Any) -> tuple[_Item, ...]:
    if not isinstance(value, list | tuple):  # a tuple, if it was spelt but not written yet
        raise ValueError(value)
    return tuple(map(read, value))


def colour(value: Any) -> Colour:
    return _COLOURS[value]


def _each(read: Callable[[Any], _Item], value: Any) -> dict[str, _Item]:
    return {key: read(each) for key, each in value.items()}


def _spelt_player(player: Player) -> Content:
    solver = player.puzzles
    puzzles = vars(solver) | {
        "rating": solver.rating._asdict(),
        "solved": sorted(solver.solved),
        "dailies": [begun.isoformat() for begun in solver.dailies],
    }
    return vars(player) | {"rating": player.rating._asdict(), "puzzles": puzzles}


def _player(value: Any) -> Player:
    return Player(
        text(value["id"]),
        plain_text(text(value["name"])).strip(),
        text(value["face"]),
        _tally(value["tally"]),
        _rating(value["rating"]),
        listed(_points, value["history"]),
        _each(_tally, value["rivals"]),
        _each(_tally, value["others"]),
        _each(lambda stars: listed(number, stars), value["stars"]),
        _each(number, value["best"]),
        _solver(value["puzzles"]) if "puzzles" in value else Solver(),
    )


def _solver(value: Any) -> Solver:
    return Solver(
        _rating(value["rating"]),
        number(value["tries"]),
        frozenset(listed(text, value["solved"])),
        _each(number, value["missed"]),
        listed(datetime.datetime.fromisoformat, value["dailies"]),
    )


def _rating(value: Any) -> Rating:
    return Rating(_points(value["value"]), _points(value["step"]), number(value["trend"], -1, 1))


def _points(value: Any) -> int:
    return number(value, most=10_000)


def _tally(value: Any) -> Tally:
    return Tally(*listed(number, value))


def _high_score(value: Any) -> HighScore:
    run, player, date = (text(value[key]) for key in ("run", "player", "date"))
    points, stages = number(value["points"]), number(value["stages"])
    return HighScore(run, player, points, stages, datetime.date.fromisoformat(date))


def _spelt_ticket(ticket: Ticket) -> Content:
    return {
        "players": {str(seat): player for seat, player in ticket.players.items()},
        "series": [[*map(str, winners)] for winners in ticket.series],
    }


def _ticket(value: Any) -> Ticket:
    players = {colour(seat): text(player) for seat, player in value["players"].items()}
    return Ticket(players, listed(lambda winners: listed(colour, winners), value["series"]))
