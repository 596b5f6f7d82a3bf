"""The positions that illustrate the rules. Each is a record, so each is one that can occur."""

from functools import cache

from ....rules import Position
from ....rules.reader import read_with_end
from ....system.resources import ASSETS


@cache
def picture(name: str) -> Position:
    return read_with_end((ASSETS / "pictures" / f"{name}.hexagony").read_bytes())[1]
