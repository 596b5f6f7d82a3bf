"""A lone player's run of results against one level of bot, and the level to try next."""

from __future__ import annotations

from dataclasses import replace

from ..bot.levels import LEVELS
from ..rules import Record
from ..storage import Settings

CLEAR_RUN = 3


def rival_level(record: Record) -> int | None:
    """The level of the strongest bot, in a game with exactly one human."""
    levels = [seat.level for seat in record.seats if seat.level]
    return max(levels) if len(levels) == len(record.seats) - 1 else None


def with_result(settings: Settings, record: Record) -> Settings:
    """The settings after a finished game. A draw, or a change of level, ends a run."""
    level = rival_level(record)
    if level is None:
        return settings
    winners = [record.seat(colour) for colour in record.position().winners]
    result = -1 if all(seat.is_bot for seat in winners) else 1 if len(winners) == 1 else 0
    goes_on = level == settings.run_level and result * settings.run_length > 0
    return replace(settings, run_level=level, run_length=result + goes_on * settings.run_length)


def suggested_level(settings: Settings, record: Record) -> int | None:
    if rival_level(record) != settings.run_level or abs(settings.run_length) < CLEAR_RUN:
        return None
    level = settings.run_level + (1 if settings.run_length > 0 else -1)
    return level if level in LEVELS else None
