"""Results, and what they add up to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..rules import BOT_LEVELS, Colour, Record

CLEAR_STREAK = 3


class Result(NamedTuple):
    key: str
    """The same for a game and its copies, which have one result between them."""
    record: Record
    winners: tuple[Colour, ...]


def rival_level(record: Record) -> int | None:
    """The level of the strongest bot, in a game with exactly one human."""
    levels = [seat.level for seat in record.seats if seat.level]
    return max(levels) if len(levels) == len(record.seats) - 1 else None


class Streak(NamedTuple):
    """A lone player's latest results against one level of bot."""

    level: int = 0
    """0 before the first result."""
    length: int = 0
    """Wins in a row, or losses if negative."""

    def after(self, result: Result) -> Streak:
        """A draw, or a change of level, ends a streak."""
        level = rival_level(result.record)
        if level is None:
            return self
        winners = [result.record.seat(colour) for colour in result.winners]
        step = -1 if all(seat.is_bot for seat in winners) else 1 if len(winners) == 1 else 0
        goes_on = level == self.level and step * self.length > 0
        return Streak(level, step + goes_on * self.length)

    @property
    def suggested_level(self) -> int | None:
        level = self.level + (1 if self.length > 0 else -1)
        return level if abs(self.length) >= CLEAR_STREAK and level in BOT_LEVELS else None


@dataclass(frozen=True)
class Progress:
    lessons_done: frozenset[str] = frozenset()
    streak: Streak = Streak()  # noqa: RUF009 (it is immutable)
    booked: frozenset[str] = frozenset()
    """The keys of the results that have been counted."""

    def with_result(self, result: Result) -> Progress:
        if result.key in self.booked:
            return self
        return replace(self, streak=self.streak.after(result), booked=self.booked | {result.key})

    def with_lessons(self, keys: frozenset[str]) -> Progress:
        return replace(self, lessons_done=self.lessons_done | keys)
