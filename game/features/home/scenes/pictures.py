"""The example positions that the rules and the settings show."""

from functools import cache

from ....rules import Position
from ....rules.reader import read_with_end
from ....system.resources import ASSETS


@cache
def picture(name: str) -> Position:
    """Return the example position of this name. Each is read from a record, so it is legal."""
    return read_with_end((ASSETS / "pictures" / f"{name}.hexagony").read_bytes())[1]
