"""Arcade runs and the file that stores them: one for each player and course."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_
from typing import Annotated, NamedTuple

from ...progress import PlayerPart
from ...progress.codec import from_json, to_json
from ...rules import Colour, Record
from ...storage import LAST_RECENCY, Format, Rank, Store
from ...storage.disk import Content
from .courses import Course, the_courses
from .stars import MOST_STARS

VERSION = 3
LIVES = 3
RUNS_BEGUN = PlayerPart[frozenset[str]]("runs", frozenset[str], frozenset(), or_)
"""The ids of a player's runs, by which they are found when a join changes the player's id."""


class Cleared(NamedTuple):
    """The points and stars that one cleared stage earned."""

    points: int
    stars: Annotated[int, range(1, MOST_STARS + 1)]


@dataclass(frozen=True)
class Run:
    """One player's attempt at an arcade course, as it is stored after every move."""

    id: str
    player: str
    course: str
    """The key of the course that is being run."""
    colour: Colour
    serial: int = 1
    """The number of this run among the player's runs of the course, from 1."""
    lives: Annotated[int, range(LIVES + 1)] = LIVES
    tries: int = 0
    """How many tries at stages the run has had, however they ended."""
    cleared: tuple[Cleared, ...] = ()
    last_points: int = 0
    """The points of the try that cost the last life, which the run keeps."""
    game: Record | None = None
    """The record of the stage that is under way, if one is."""
    quick_moves: int = 0
    """How many of the player's moves in the current stage earned points for speed."""
    is_over: bool = False
    awaits_ending: bool = False
    """Whether the course is cleared, but the player has not seen its ending yet."""
    said: frozenset[str] = frozenset()
    """The sentences that the rivals have spoken in this run, so that none is repeated."""
    first_take_over: int = 0
    """The number of the ready-made game that a Take over stage deals, with no life lost."""
    recency: Annotated[int, range(LAST_RECENCY)] = 0
    """When the run was last played, counted as for saved games so that they can be compared."""

    @property
    def points(self) -> int:
        return sum(stage.points for stage in self.cleared) + self.last_points

    @property
    def has_begun(self) -> bool:
        """Whether any stage of the run has been dealt."""
        return bool(self.tries or self.game)

    @property
    def take_over(self) -> int:
        """The number of the ready-made game that a Take over stage deals now.

        Each life has a game of its own, and the next run goes on from there.
        """
        return self.first_take_over + LIVES - self.lives

    @property
    def slot(self) -> tuple[str, str]:
        """The player and the course, which together have only one current run."""
        return self.player, self.course

    @property
    def advance(self) -> tuple[int, bool, int, int]:
        """A sort key for two states of the same run, of which the later is greater.

        It only grows, so a lagging window cannot bring a life back.
        """
        step = len(self.game.moves) if self.game else -1 - self.awaits_ending
        return self.serial, self.is_over, self.tries, step

    @property
    def standing(self) -> tuple[int, ...]:
        """A sort key for a player's runs of one course: the furthest unfinished run is greatest."""
        if self.is_over and not self.awaits_ending:
            return 0, self.recency
        tiles = len(self.game.moves) if self.game else 0
        return 1, len(self.cleared), self.has_begun, tiles, self.recency


def course_of(run: Run) -> Course:
    return the_courses().by_key[run.course]


def is_cleared(run: Run) -> bool:
    """Return whether every stage of the run's course has been cleared."""
    return len(run.cleared) >= len(course_of(run).stages)


class RunBook:
    """The file that stores all arcade runs.

    It never drops a run that is under way, so joining two players can leave two in a slot. A run
    that is over stays until the next begins, so that no other window can revive it.
    """

    def __init__(self, store: Store) -> None:
        form = Format("runs", VERSION, _read, _write, _joined)
        self._file = store.backed_up(form, Rank.AFTER_GAMES)

    @property
    def by_id(self) -> _Runs:
        return self._file.value

    @property
    def runs(self) -> dict[tuple[str, str], Run]:
        """Each player's current run of each course, by the player's id and the course's key."""
        return {run.slot: run for run in sorted(self.by_id.values(), key=lambda run: run.standing)}

    def refresh(self) -> None:
        """Read the file again if another window has changed it."""
        self._file.refresh()

    def keep(self, run: Run) -> None:
        """Save a run, unless the file already has a later state of it."""
        self._file.update(partial(_kept, run))

    def keep_copy(self) -> None:
        """Set a copy of the file aside, before a change that ends some runs."""
        self._file.keep_copy()

    def hand_over(self, run: Run, taker: str) -> None:
        """Give a run to the player with the id `taker`."""
        self._file.update(partial(_handed_over, run.id, taker))

    def forget(self, player: str) -> None:
        """Delete all of one player's runs."""
        self._file.update(partial(_without_player, player))


_Runs = dict[str, Run]


@dataclass(frozen=True)
class _Stored:
    """The layout of the file of runs."""

    runs: tuple[Run, ...] = ()


def _kept(run: Run, runs: _Runs) -> _Runs:
    """Return the runs with this one saved among them. A new run replaces those that are over."""
    if run.id in runs:
        return _with(runs, run)
    in_slot = [each for each in runs.values() if each.slot == run.slot]
    if any(each.serial > run.serial for each in in_slot):
        return runs  # it ended in another window, which has begun the next
    past = {each.id for each in in_slot if each.is_over and each.serial < run.serial}
    return _with({key: each for key, each in runs.items() if key not in past}, run)


def _with(runs: _Runs, run: Run) -> _Runs:
    """Return the runs with one added. Of two states of the same run, the later stays."""
    kept = runs.get(run.id, run)
    further = max(kept, run, key=lambda each: each.advance)
    both = replace(further, player=kept.player, said=kept.said | run.said, recency=run.recency)
    return runs | {run.id: both}


def _joined(runs: _Runs, others: _Runs) -> _Runs:
    """Return the runs of two files together."""
    return reduce(_with, others.values(), runs)


def _handed_over(run: str, taker: str, runs: _Runs) -> _Runs:
    return {key: replace(each, player=taker) if key == run else each for key, each in runs.items()}


def _without_player(player: str, runs: _Runs) -> _Runs:
    return {key: run for key, run in runs.items() if run.player != player}


def _write(runs: _Runs) -> Content:
    return to_json(_Stored(tuple(runs.values())))


def _read(content: Content) -> tuple[_Runs, bool]:
    """Return the valid runs in the file's content, and whether nothing had to be left out."""
    stored, is_all = from_json(_Stored, content)
    valid = [*filter(_is_valid, stored.runs)]
    return {run.id: run for run in valid}, is_all and len(valid) == len(stored.runs)


def _is_valid(run: Run) -> bool:
    """Return whether a stored run has a life left or is over, and its game seats its player."""
    humans = [seat.colour for seat in run.game.seats if not seat.is_bot] if run.game else None
    return humans in (None, [run.colour]) and (run.lives > 0 or run.is_over)
