"""The date and time that the puzzles go by."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from ...play import Profile


def _local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Calendar:
    """A profile has one, so that its clock can be set."""

    def __init__(self, profile: Profile) -> None:
        self.now: Callable[[], datetime] = _local_time
