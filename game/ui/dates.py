"""The formatting of dates and times in the player's language."""

from datetime import date, datetime

from ..text import Message, tr

_MONTHS = (
    Message("January"), Message("February"), Message("March"), Message("April"),
    Message("May"), Message("June"), Message("July"), Message("August"),
    Message("September"), Message("October"), Message("November"), Message("December"),
)  # fmt: skip


def day_of(when: date) -> str:
    """Return the day and the month in words, such as "4 January"."""
    return tr("{day} {month}", day=when.day, month=_MONTHS[when.month - 1])


def moment_of(when: datetime) -> str:
    """Return the date and the time in words, such as "4 January 2027, 14:05"."""
    return tr(
        "{day} {month} {year}, {hour:02}:{minute:02}",
        day=when.day,
        month=_MONTHS[when.month - 1],
        year=when.year,
        hour=when.hour,
        minute=when.minute,
    )
