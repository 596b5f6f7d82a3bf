"""The rivals' own scores in the top tens. `tools.make_rival_scores` plays their runs."""

from __future__ import annotations

import json
from functools import cache
from typing import NamedTuple

from ...system.resources import ASSETS

FILE = ASSETS / "rival-scores.jsonl"


class RivalScore(NamedTuple):
    course: str
    """The course's key."""
    rival: str
    points: int
    stages: int
    """How many it cleared."""


@cache
def rival_scores() -> list[RivalScore]:
    return [RivalScore(**json.loads(line)) for line in FILE.read_bytes().splitlines()]
