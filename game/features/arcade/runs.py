"""The arcade runs: one for each player and course, kept at every move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Annotated, NamedTuple

from ...play import Profile
from ...progress.codec import from_json, to_json
from ...rules import Colour, Record
from ...storage import Format, Rank, Store
from ...storage.document import Content
from .courses import Course, the_courses
from .stars import MOST_STARS

VERSION = 2
LIVES = 3
_LAST_RECENCY = 2**62 + 2**40  # the index must still be able to count on from it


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
    recency: Annotated[int, range(_LAST_RECENCY + 1)] = 0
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


def course_of(run: Run) -> Course:
    return the_courses().by_key[run.course]


def is_cleared(run: Run) -> bool:
    return len(run.cleared) >= len(course_of(run).stages)


class RunBook:
    """A run that is over stays in the file until the next begins, so no window can revive it."""

    def __init__(self, store: Store) -> None:
        self._file = store.backed_up(Format("runs", VERSION, _read, _write, _joined), Rank.RUNS)

    @property
    def runs(self) -> _Runs:
        return self._file.value

    @property
    def owners(self) -> set[str]:
        return {run.player for run in self.runs.values()}

    def refresh(self) -> None:
        """Take in what another window has played."""
        self._file.refresh()

    def keep(self, run: Run) -> None:
        self._file.update(lambda runs: _with(runs, run))

    def forget(self, player: str) -> None:
        self._file.update(partial(_but_for, player))

    def hand_over(self, giver: str, taker: str) -> None:
        self._file.update(partial(_handed_over, giver, taker))


def open_runs(profile: Profile) -> RunBook:
    return RunBook(profile.store)


_Runs = dict[tuple[str, str], Run]


@dataclass(frozen=True)
class _Stored:
    runs: tuple[Run, ...] = ()


def _with(runs: _Runs, run: Run) -> _Runs:
    kept = runs.get(run.slot)
    if kept and kept.id == run.id:
        kept, run = (replace(each, said=kept.said | run.said) for each in (kept, run))
    if kept and kept.advance >= run.advance:
        run = replace(kept, recency=run.recency)
    return runs | {run.slot: run}


def _but_for(player: str, runs: _Runs) -> _Runs:
    return {slot: run for slot, run in runs.items() if run.player != player}


def _handed_over(giver: str, taker: str, runs: _Runs) -> _Runs:
    given = (replace(run, player=taker) for run in runs.values() if run.player == giver)
    return _joined(_but_for(giver, runs), {run.slot: run for run in given})


def _joined(runs: _Runs, others: _Runs) -> _Runs:
    """Of two different runs of one course, the one that is under way stays, or else the later."""

    def with_one(runs: _Runs, run: Run) -> _Runs:
        if (kept := runs.get(run.slot)) is None or kept.id == run.id:
            return _with(runs, run)
        stays = max(kept, run, key=lambda each: (not each.is_over, each.recency))
        return runs | {run.slot: replace(stays, serial=max(kept.serial, run.serial))}

    return reduce(with_one, others.values(), runs)


def _write(runs: _Runs) -> Content:
    return to_json(_Stored(tuple(runs.values())))


def _read(content: Content) -> tuple[_Runs, bool]:
    stored, is_all = from_json(_Stored, content)
    sound = [*filter(_makes_sense, stored.runs)]
    return {run.slot: run for run in sound}, is_all and len(sound) == len(stored.runs)


def _makes_sense(run: Run) -> bool:
    humans = [seat.colour for seat in run.game.seats if not seat.is_bot] if run.game else None
    return humans in (None, [run.colour]) and (run.lives > 0 or run.is_over)
