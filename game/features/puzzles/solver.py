"""A player's progress with the puzzles: their rating, what they have solved, and their streak."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from ...progress import PlayerPart
from ...progress.rating import Rating, expected_share
from ...text import tr_n

_FIRST_RATING = Rating(800, step=240)
_COMES_BACK_AFTER = 6  # other puzzles
_DATE_LINE = timedelta(hours=12)  # no smaller change of the clock can make a whole date pass


class Streak(NamedTuple):
    """A run of days on which the Daily was solved."""

    days: int
    hinted: int
    """On how many of the days the player took a hint."""

    def words(self) -> list[str]:
        """Return a phrase for the streak's length, and a second for its hints if it had any."""
        words = [tr_n("Streak: {count} day", "Streak: {count} days", self.days)]
        if self.hinted:
            words.append(tr_n("{count} with hints", "{count} with hints", self.hinted))
        return words


@dataclass(frozen=True)
class Solver:
    """One player's progress with the puzzles, which are named by their ids."""

    rating: Rating = _FIRST_RATING
    tries: int = 0
    """How many puzzles the player has tried in Practice, counting those that came back."""
    solved: frozenset[str] = frozenset()
    missed: Mapping[str, int] = field(default_factory=dict)
    """The puzzles that were missed, each with the count of `tries` at which it comes back."""
    dailies: tuple[datetime, ...] = ()
    """When each solved Daily was begun, by the local clock, in the order of solving."""
    hinted: frozenset[date] = frozenset()
    """The dates whose Daily had a hint before it was solved."""
    seen: frozenset[str] = frozenset()
    """The puzzles that were shown in a Rush or as the Daily, which are never rated."""

    @property
    def due(self) -> list[str]:
        """The missed puzzles that are due to come back, the longest waiting first."""
        waiting = sorted(self.missed, key=self.missed.__getitem__)
        return [puzzle for puzzle in waiting if self.missed[puzzle] <= self.tries]

    @property
    def best_streak(self) -> Streak:
        """The longest streak of Dailies that the player has had."""
        return self._best_of(self._streaks)

    def has_met(self, puzzle: str) -> bool:
        """Return whether the player has solved or missed a puzzle in Practice."""
        return puzzle in self.solved or puzzle in self.missed

    def after(self, puzzle: str, rating: int | None, is_solved: bool) -> Solver:
        """Return the progress after a try in Practice. Only a new puzzle with a rating is rated."""
        if puzzle in self.solved or (not is_solved and self.missed.get(puzzle, 0) > self.tries):
            return self
        missed = {each: due for each, due in self.missed.items() if each != puzzle}
        own = self.rating
        if rating is not None and not self.has_met(puzzle) and puzzle not in self.seen:
            own = own.after(expected_share(own.value, rating), is_solved)
        return replace(
            self,
            rating=own,
            tries=self.tries + 1,
            solved=self.solved | {puzzle} if is_solved else self.solved,
            missed=missed if is_solved else missed | {puzzle: self.tries + 1 + _COMES_BACK_AFTER},
        )

    def has_daily(self, day: date) -> bool:
        """Return whether the Daily of a date has been solved."""
        return any(begun.date() == day for begun in self.dailies)

    def with_daily(self, begun: datetime) -> Solver:
        """Return the progress with the Daily that was begun at this time counted as solved."""
        if self.has_daily(begun.date()):
            return self
        return replace(self, dailies=(*self.dailies, begun))

    def with_hint(self, day: date) -> Solver:
        """Return the progress with a hint noted for a date's Daily, unless that is solved."""
        return self if self.has_daily(day) else replace(self, hinted=self.hinted | {day})

    def joined(self, other: Solver) -> Solver:
        """Return two players' progress as one, with the rating of whoever had more tries."""
        lesser, fuller = sorted((other, self), key=lambda solver: solver.tries)
        solved, missed = self.solved | other.solved, {**lesser.missed, **fuller.missed}
        missed = {puzzle: due for puzzle, due in missed.items() if puzzle not in solved}
        seen, hinted = self.seen | other.seen, self.hinted | other.hinted
        both = replace(fuller, solved=solved, missed=missed, seen=seen, hinted=hinted)
        return reduce(Solver.with_daily, lesser.dailies, both)

    def streak(self, now: datetime) -> Streak:
        """Return the current streak of Dailies.

        It is never stored, so a wrong clock cannot end it.
        """
        streaks = self._streaks
        begun = [days for days in streaks if days[0].date() <= now.date()]
        if not begun:  # the clock has been set back
            return self._best_of(streaks)
        return self._best_of(days for days in begun if self._follows(days[-1], now))

    def _best_of(self, streaks: Iterable[list[datetime]]) -> Streak:
        """Return the longest of these runs of days, and of equals the one with fewest hints."""
        counted = (
            Streak(len(days), sum(day.date() in self.hinted for day in days)) for days in streaks
        )
        return max(counted, key=lambda each: (each.days, -each.hinted), default=Streak(0, 0))

    @property
    def _streaks(self) -> list[list[datetime]]:
        """The solved Dailies, grouped into runs with no day missed, the earliest first."""
        streaks: list[list[datetime]] = []
        for begun in sorted(self.dailies, key=datetime.date):
            if not (streaks and self._follows(streaks[-1][-1], begun)):
                streaks.append([])
            streaks[-1].append(begun)
        return streaks

    def _follows(self, before: datetime, then: datetime) -> bool:
        """Return whether no day was missed between two Dailies.

        A Daily that was solved between them under a wrong date fills a gap.
        """
        eastward = (then.utcoffset() or timedelta()) - (before.utcoffset() or timedelta())
        missed = (then.date() - before.date()).days - 1 - (eastward > _DATE_LINE)
        if missed <= 0:
            return True
        since = self.dailies[self.dailies.index(before) + 1 :]
        misdated = takewhile(lambda each: not before.date() < each.date() <= then.date(), since)
        return missed <= len([*misdated])


SOLVER = PlayerPart("puzzles", Solver, Solver(), Solver.joined)
