"""How a player stands with the puzzles. They are known here by their ids alone."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import pairwise
from math import ceil

from .rating import Rating

_FIRST_RATING = Rating(800, step=240)
_COMES_BACK_AFTER = 6  # other puzzles
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Solver:
    rating: Rating = _FIRST_RATING
    tries: int = 0
    """The puzzles met in Practice, counting those that came back."""
    solved: frozenset[str] = frozenset()
    missed: Mapping[str, int] = field(default_factory=dict)
    """Those that are not solved yet, each with the number of tries at which it comes back."""
    dailies: tuple[datetime, ...] = ()
    """When each solved Daily was begun, by the local clock and in order of date."""

    @property
    def due(self) -> list[str]:
        """The missed ones whose time has come, the longest waiting first."""
        waiting = sorted(self.missed, key=self.missed.__getitem__)
        return [puzzle for puzzle in waiting if self.missed[puzzle] <= self.tries]

    @property
    def best_streak(self) -> int:
        return max(map(len, self._streaks), default=0)

    def has_met(self, puzzle: str) -> bool:
        return puzzle in self.solved or puzzle in self.missed

    def after(self, puzzle: str, rating: int, is_solved: bool) -> Solver:
        """After a try in Practice. Only the first at a puzzle is rated."""
        if puzzle in self.solved or (not is_solved and self.missed.get(puzzle, 0) > self.tries):
            return self
        missed = {each: due for each, due in self.missed.items() if each != puzzle}
        return replace(
            self,
            rating=self.rating if self.has_met(puzzle) else self.rating.after(rating, is_solved),
            tries=self.tries + 1,
            solved=self.solved | {puzzle} if is_solved else self.solved,
            missed=missed if is_solved else missed | {puzzle: self.tries + 1 + _COMES_BACK_AFTER},
        )

    def has_daily(self, day: date) -> bool:
        return any(begun.date() == day for begun in self.dailies)

    def with_daily(self, begun: datetime) -> Solver:
        if self.has_daily(begun.date()):
            return self
        return replace(self, dailies=tuple(sorted((*self.dailies, begun), key=datetime.date)))

    def streak(self, now: datetime) -> int:
        """The longest that has not lapsed. It is never stored, so no clock can take it away."""
        return max((len(days) for days in self._streaks if _follows(days[-1], now)), default=0)

    @property
    def _streaks(self) -> list[list[datetime]]:
        streaks = [[first] for first in self.dailies[:1]]
        for before, begun in pairwise(self.dailies):
            if not _follows(before, begun):
                streaks.append([])
            streaks[-1].append(begun)
        return streaks


def _follows(before: datetime, then: datetime) -> bool:
    """Whether no day was missed. Moving the clock east can make a date pass by itself."""
    eastward = (then.utcoffset() or timedelta()) - (before.utcoffset() or timedelta())
    return (then.date() - before.date()).days <= 1 + max(ceil(eastward / _DAY), 0)
