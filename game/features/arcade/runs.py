"""The arcade runs: one for each player and course, kept at every move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_
from typing import Annotated, NamedTuple

from ...progress import Player, PlayerPart
from ...progress.codec import from_json, to_json
from ...rules import Colour, Record
from ...storage import LAST_RECENCY, Format, Rank, Store
from ...storage.disk import Content
from .courses import Course, the_courses
from .stars import MOST_STARS

VERSION = 3
LIVES = 3
RUNS_BEGUN = PlayerPart[frozenset[str]]("runs", frozenset[str], frozenset(), or_)
"""The ids of a player's runs. They follow the player through any join, which may change ids."""


class Cleared(NamedTuple):
    points: int
    stars: Annotated[int, range(1, MOST_STARS + 1)]


@dataclass(frozen=True)
class Run:
    id: str
    player: str
    course: str
    """The course's key."""
    colour: Colour
    serial: int = 1
    """Counts this player's runs of this course."""
    lives: Annotated[int, range(LIVES + 1)] = LIVES
    tries: int = 0
    """How many games the run has had, however they ended."""
    cleared: tuple[Cleared, ...] = ()
    last_points: int = 0
    """The points of the game that cost the last life."""
    game: Record | None = None
    """The stage in play."""
    quick_moves: int = 0
    """How many of the player's moves in that stage were quick."""
    is_over: bool = False
    awaits_ending: bool = False
    """Whether it is cleared, and the player has not seen the ending yet."""
    said: frozenset[str] = frozenset()
    """The rivals' lines so far, so that none comes twice."""
    first_take_over: int = 0
    """The number of the game that it takes over while it has all its lives."""
    recency: Annotated[int, range(LAST_RECENCY)] = 0
    """When it was last played, counted as for saved games, so that Continue can compare them."""

    @property
    def points(self) -> int:
        return sum(stage.points for stage in self.cleared) + self.last_points

    @property
    def has_begun(self) -> bool:
        return bool(self.tries or self.game)

    @property
    def take_over(self) -> int:
        """Each life has its own game, and the next run goes on from there."""
        return self.first_take_over + LIVES - self.lives

    @property
    def slot(self) -> tuple[str, str]:
        return self.player, self.course

    @property
    def advance(self) -> tuple[int, bool, int, int]:
        """How far it has come. This only grows, so a lagging window cannot bring a life back."""
        step = len(self.game.moves) if self.game else -1 - self.awaits_ending
        return self.serial, self.is_over, self.tries, step

    @property
    def standing(self) -> tuple[int, ...]:
        """Its rank among a player's runs of a course: one that can go on, the furthest first."""
        if self.is_over and not self.awaits_ending:
            return 0, self.recency
        tiles = len(self.game.moves) if self.game else 0
        return 1, len(self.cleared), self.has_begun, tiles, self.recency


def with_run(run: Run, player: Player) -> Player:
    return player.with_part(RUNS_BEGUN, player.part(RUNS_BEGUN) | {run.id})


def course_of(run: Run) -> Course:
    return the_courses().by_key[run.course]


def is_cleared(run: Run) -> bool:
    return len(run.cleared) >= len(course_of(run).stages)


class RunBook:
    """The file of runs. It never drops one that is under way, so a join can leave two in a slot.

    A run that is over stays until the next begins, so no window can revive it.
    """

    def __init__(self, store: Store) -> None:
        form = Format("runs", VERSION, _read, _write, _joined)
        self._file = store.backed_up(form, Rank.AFTER_GAMES)

    @property
    def by_id(self) -> _Runs:
        return self._file.value

    @property
    def runs(self) -> dict[tuple[str, str], Run]:
        """The run that counts in each slot."""
        return {run.slot: run for run in sorted(self.by_id.values(), key=lambda run: run.standing)}

    def refresh(self) -> None:
        """Take in what another window has played."""
        self._file.refresh()

    def keep(self, run: Run) -> None:
        self._file.update(partial(_kept, run))

    def keep_copy(self) -> None:
        self._file.keep_copy()

    def hand_over(self, run: Run, taker: str) -> None:
        self._file.update(partial(_handed_over, run.id, taker))

    def forget(self, player: str) -> None:
        self._file.update(partial(_but_for, player))


_Runs = dict[str, Run]


@dataclass(frozen=True)
class _Stored:
    runs: tuple[Run, ...] = ()


def _kept(run: Run, runs: _Runs) -> _Runs:
    if run.id in runs:
        return _with(runs, run)
    in_slot = [each for each in runs.values() if each.slot == run.slot]
    if any(each.serial > run.serial for each in in_slot):
        return runs  # it ended in another window, which has begun the next
    past = {each.id for each in in_slot if each.is_over and each.serial < run.serial}
    return _with({key: each for key, each in runs.items() if key not in past}, run)


def _with(runs: _Runs, run: Run) -> _Runs:
    """Add a run. Of two states of the same one, that which has advanced further stays."""
    kept = runs.get(run.id, run)
    further = max(kept, run, key=lambda each: each.advance)
    both = replace(further, player=kept.player, said=kept.said | run.said, recency=run.recency)
    return runs | {run.id: both}


def _joined(runs: _Runs, others: _Runs) -> _Runs:
    return reduce(_with, others.values(), runs)


def _handed_over(run: str, taker: str, runs: _Runs) -> _Runs:
    return {key: replace(each, player=taker) if key == run else each for key, each in runs.items()}


def _but_for(player: str, runs: _Runs) -> _Runs:
    return {key: run for key, run in runs.items() if run.player != player}


def _write(runs: _Runs) -> Content:
    return to_json(_Stored(tuple(runs.values())))


def _read(content: Content) -> tuple[_Runs, bool]:
    stored, is_all = from_json(_Stored, content)
    sound = [*filter(_makes_sense, stored.runs)]
    return {run.id: run for run in sound}, is_all and len(sound) == len(stored.runs)


def _makes_sense(run: Run) -> bool:
    humans = [seat.colour for seat in run.game.seats if not seat.is_bot] if run.game else None
    return humans in (None, [run.colour]) and (run.lives > 0 or run.is_over)
