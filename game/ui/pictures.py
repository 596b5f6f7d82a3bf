"""The positions that illustrate the rules. Each is a record, so each is one that can occur."""

from functools import cache

from ..resources import ASSETS
from ..rules import Position, load_record


@cache
def picture(name: str) -> Position:
    return load_record(ASSETS / "pictures" / f"{name}.hexagony").position()
