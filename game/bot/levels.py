"""The ladder of bots. A level is set by counts of nodes and by chance; the clock is only a cap."""

from dataclasses import dataclass

from ..text import Message

LONGEST_THOUGHT = 1.8
"""Seconds. On a slow computer this cuts the top level short, to answer within two."""


@dataclass(frozen=True)
class Level:
    number: int
    name: Message
    character: Message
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
        Level(
            1,
            Message("Pebble"),
            Message("Likes the colours, and misses most hexagons."),
            0.82,
            0.0,
            0.3,
        ),
        Level(
            2,
            Message("Sprout"),
            Message("Spots some hexagons, and sets some up for you."),
            0.58,
            0.06,
            0.3,
        ),
        Level(
            3,
            Message("Magpie"),
            Message("Grabs what shines, and rarely looks ahead."),
            0.38,
            0.14,
            0.3,
        ),
        Level(4, Message("Badger"), Message("Digs in, and gives less away."), 0.25, 0.24, 0.28),
        Level(
            5, Message("Fox"), Message("Lays traps, but can still be caught out."), 0.14, 0.36, 0.26
        ),
        Level(
            6,
            Message("Owl"),
            Message("Misses little, but trusts its first glance."),
            0.06,
            0.52,
            0.24,
        ),
        Level(
            7,
            Message("Wizard"),
            Message("Checks your reply before it moves."),
            0.02,
            0.7,
            0.2,
            nodes=12,
        ),
        Level(
            8,
            Message("Agony"),
            Message("Thinks far ahead, and plays the end perfectly."),
            nodes=40_000,
        ),
    )
}
TOP_LEVEL = max(LEVELS)
