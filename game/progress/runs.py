"""The arcade runs: one for each player and course, kept at every move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ..rules import Colour, Record, read_record, write_record
from ..storage import Store
from ..storage.document import Content
from .spelling import colour, listed, number, reading, text

VERSION = 1
LIVES = 3
MOST_STARS = 3
_LAST_RECENCY = 2**62 + 2**40  # the index must still be able to count on from it

_read_record = lru_cache(32)(read_record)  # the file is read again for each move that is saved


class Cleared(NamedTuple):
    points: int
    stars: int


@dataclass(frozen=True)
class Run:
    id: str
    player: str
    course: str
    colour: Colour
    serial: int = 1
    """Counts this player's runs of this course."""
    lives: int = LIVES
    tries: int = 0
    """The games that it has had, however they ended."""
    cleared: tuple[Cleared, ...] = ()
    last_points: int = 0
    """Those of the try that took the last life."""
    game: Record | None = None
    """The stage in play."""
    quick_moves: int = 0
    """In that stage."""
    is_over: bool = False
    recency: int = 0
    """As a saved game has, so that Continue can tell which was played last."""

    @property
    def points(self) -> int:
        return sum(stage.points for stage in self.cleared) + self.last_points

    @property
    def slot(self) -> tuple[str, str]:
        return self.player, self.course

    @property
    def advance(self) -> tuple[int, bool, int, int]:
        """Only ever grows, so that a window which lags behind cannot bring a life back."""
        return self.serial, self.is_over, self.tries, len(self.game.moves) if self.game else -1


class RunBook:
    """A run that is over stays until the next begins, or another window could revive it."""

    def __init__(self, store: Store) -> None:
        self._document = store.document("runs", VERSION, check=_from_json)
        self.runs = _from_json(self._document.read()[1])

    def refresh(self) -> None:
        """Take in what another window has played."""
        if content := self._document.read_again():
            self.runs = _from_json(content)

    def keep(self, run: Run) -> None:
        self.runs = _with(run, self.runs)
        self._document.update(lambda content: _to_json(content, _with(run, _from_json(content))))

    def forget(self, player: str) -> None:
        if self.runs != (others := _but_for(player, self.runs)):
            self.runs = others
            self._document.update(partial(_without_player, player))


_Runs = dict[tuple[str, str], Run]


def _with(run: Run, runs: _Runs) -> _Runs:
    kept = runs.get(run.slot)
    if kept and kept.advance >= run.advance:
        run = replace(kept, recency=run.recency)
    return runs | {run.slot: run}


def _but_for(player: str, runs: _Runs) -> _Runs:
    return {slot: run for slot, run in runs.items() if run.player != player}


def _without_player(player: str, content: Content) -> Content:
    return _to_json(content, _but_for(player, _from_json(content)))


def _to_json(content: Content, runs: _Runs) -> Content:
    return content | {"runs": [*map(_spelt, runs.values())]}


def _spelt(run: Run) -> Content:
    return vars(run) | {
        "colour": str(run.colour),
        "cleared": [stage._asdict() for stage in run.cleared],
        "game": run.game and write_record(run.game),
    }


def _from_json(content: Content) -> _Runs:
    """Raises ValueError."""
    with reading():
        return {run.slot: run for run in listed(_run, content.get("runs", []))}


def _run(value: Any) -> Run:
    run = Run(
        text(value["id"]),
        text(value["player"]),
        text(value["course"]),
        colour(value["colour"]),
        number(value["serial"]),
        number(value["lives"], 0 if value["is_over"] else 1, LIVES),
        number(value["tries"]),
        listed(_cleared, value["cleared"]),
        number(value["last_points"]),
        None if value["game"] is None else _read_record(text(value["game"])),
        number(value["quick_moves"]),
        bool(value["is_over"]),
        number(value["recency"], most=_LAST_RECENCY),
    )
    if run.game and [seat.colour for seat in run.game.seats if not seat.is_bot] != [run.colour]:
        raise ValueError(run.game)
    return run


def _cleared(value: Any) -> Cleared:
    return Cleared(number(value["points"]), number(value["stars"], 1, MOST_STARS))
