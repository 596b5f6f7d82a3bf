"""The ladder of bots. A level is set by counts of nodes and by chance; the clock is only a cap."""

from dataclasses import dataclass

LONGEST_THOUGHT = 1.8
"""Seconds. On a slow computer this cuts the top level short, to answer within two."""


@dataclass(frozen=True)
class Level:
    number: int
    rival: str
    """Whose face it wears, unless the seat names another."""
    blindness: float = 0.0
    """The chance of overlooking a cell on which it could complete a hexagon."""
    foresight: float = 1.0
    """How much it heeds what a move leads to, for itself and others, beside what it scores now."""
    whim: float = 0.01
    """By how many hexagons it typically misjudges a move at first glance."""
    nodes: int = 0
    """How many positions it then searches."""


LEVELS = {
    level.number: level
    for level in (
        Level(1, "pebble", 0.82, 0.0, 0.3),
        Level(2, "sprout", 0.58, 0.06, 0.3),
        Level(3, "magpie", 0.38, 0.14, 0.3),
        Level(4, "badger", 0.25, 0.24, 0.28),
        Level(5, "fox", 0.14, 0.36, 0.26),
        Level(6, "owl", 0.06, 0.52, 0.24),
        Level(7, "wizard", 0.02, 0.7, 0.2, nodes=12),
        Level(8, "agony", nodes=40_000),
    )
}
TOP_LEVEL = max(LEVELS)
