"""The positions that illustrate the rules. Each is a record, so each is one that can occur."""

from functools import cache

from ...rules import Position, load_record
from ...system.resources import ASSETS


@cache
def picture(name: str) -> Position:
    return load_record(ASSETS / "pictures" / f"{name}.hexagony").position()
