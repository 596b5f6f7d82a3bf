"""The clock that says which day's puzzle is today's."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from ...play import Profile


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Calendar:
    """The source of the local date and time. Each profile has one, so that tests can set it."""

    def __init__(self, profile: Profile) -> None:
        self.now: Callable[[], datetime] = _local_time
