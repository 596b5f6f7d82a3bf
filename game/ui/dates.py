"""Days and times, as the player's language writes them."""

from datetime import date, datetime

from ..text import Message, tr

_MONTHS = (
    Message("January"), Message("February"), Message("March"), Message("April"),
    Message("May"), Message("June"), Message("July"), Message("August"),
    Message("September"), Message("October"), Message("November"), Message("December"),
)  # fmt: skip


def day_of(when: date) -> str:
    return tr("{day} {month}", day=when.day, month=_MONTHS[when.month - 1])


def moment_of(when: datetime) -> str:
    return tr(
        "{day} {month} {year}, {hour:02}:{minute:02}",
        day=when.day,
        month=_MONTHS[when.month - 1],
        year=when.year,
        hour=when.hour,
        minute=when.minute,
    )
