"""The rivals' scores in the arcade's top tens, which `tools.make_rival_scores` works out."""

from __future__ import annotations

import json
from functools import cache
from typing import NamedTuple

from ...system.resources import ASSETS

FILE = ASSETS / "rival-scores.jsonl"


class RivalScore(NamedTuple):
    """The result of one rival's own run of a course."""

    course: str
    """The key of the course that the rival ran."""
    rival: str
    points: int
    stages: int
    """How many stages the rival cleared."""


@cache
def rival_scores() -> list[RivalScore]:
    """Return every rival's score on every course, which are read once."""
    return [RivalScore(**json.loads(line)) for line in FILE.read_bytes().splitlines()]
