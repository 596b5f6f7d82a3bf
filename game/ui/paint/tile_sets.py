"""The sets of tiles that the arcade gives as prizes; docs/developers/adding.md has their keys."""

from __future__ import annotations

import json
from functools import cache
from typing import NamedTuple

from pygame import Vector2

from ...rules import Colour
from ...system.resources import TILE_SETS
from ...text import Message
from . import theme
from .shapes import Brush

_ON_WHITE = 0.45  # nothing is lighter than white, so there a light mark is a faint dark one


class Ornament(NamedTuple):
    """A decoration on the diamonds of a tile.

    Every diamond has the same ones, so that none is taken for a sign.
    """

    paths: list[list[tuple[float, float]]]
    """Its points, measured along the diamond's sides: (0, 0) is the middle of the tile."""
    width: float = 0
    """The width of its lines, or 0 if the paths are filled."""
    shade: float = 0
    """How much lighter than the diamond it is, or below zero how much darker."""
    gold: bool = False

    def paint(
        self, brush: Brush, u: Vector2, v: Vector2, colour: Colour, ground: theme.Ink
    ) -> None:
        shade = -self.shade * _ON_WHITE if colour is Colour.WHITE and self.shade > 0 else self.shade
        towards = theme.WHITE if shade > 0 else theme.NIGHT
        ink = theme.mix(theme.GOLD if self.gold else ground, towards, abs(shade))
        for path in self.paths:
            points = [u * along + v * across for along, across in path]
            if self.width:
                brush.path(points, self.width, ink)
            else:
                brush.polygon(points, ink)


class TileSet(NamedTuple):
    name: Message
    ornaments: list[Ornament]


@cache
def the_tile_sets() -> dict[str, TileSet]:
    files = {path.stem: json.loads(path.read_bytes()) for path in TILE_SETS.glob("*.json")}
    return {
        key: TileSet(Message(data["name"]), [Ornament(**each) for each in data["ornaments"]])
        for key, data in sorted(files.items())
    }
