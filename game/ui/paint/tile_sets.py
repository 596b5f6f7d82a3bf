"""The sets of tiles that the arcade gives as prizes. Each is a drawing in `assets/tiles`."""

from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from ...system.resources import TILE_SETS
from ...text import Message
from .shapes import Shape, drawing


class TileSet(NamedTuple):
    """A way to decorate the tiles."""

    name: Message
    """The `title` of its drawing."""
    ornaments: Shape
    """What lies on each diamond. All have the same, so that none is taken for a sign."""


@cache
def the_tile_sets() -> dict[str, TileSet]:
    """Return the sets of tiles by their ids."""
    return {key: _read(key) for key in sorted(path.stem for path in TILE_SETS.glob("*.svg"))}


def _read(key: str) -> TileSet:
    ornaments = drawing(key, TILE_SETS)
    title = ElementTree.fromstring(ornaments.markup).findtext("{*}title")
    return TileSet(Message(title or key), ornaments)
