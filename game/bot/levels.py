"""The ladder of bots. A level is set by counts of nodes and by chance; the clock is only a cap."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    character: str


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Pebble", "Likes the colours, and misses most hexagons."),
        Level(2, "Sprout", "Spots some hexagons, and sets some up for you."),
        Level(3, "Magpie", "Grabs what shines, and rarely looks ahead."),
        Level(4, "Badger", "Digs in, and gives less away."),
        Level(5, "Fox", "Lays traps, but can still be caught out."),
        Level(6, "Owl", "Sees your answer before it moves."),
        Level(7, "Wizard", "Plans several turns ahead."),
        Level(8, "Agony", "Misses nothing, and plays the end perfectly."),
    )
}
TOP_LEVEL = max(LEVELS)
