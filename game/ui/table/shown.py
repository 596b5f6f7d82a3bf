"""The game as it stands on screen, which trails the real one while a move is played out."""

from __future__ import annotations

from collections import Counter

from ...rules import Position
from .drawing import scoring_hexagons


class Shown:
    def __init__(self, position: Position) -> None:
        self.position = position
        """The last position that was shown whole."""
        self.tiles = dict(position.table)
        self.marked = position
        """The position to which the aids belong: that of the tiles that have landed."""
        self.hexagons = scoring_hexagons(position)
        self.bonuses = list(position.table.bonuses)
        self.hands = {hand.colour: hand for hand in position.hands}
        self.bag = position.bag
        self.counted = Counter(hexagon.colour for hexagon in self.hexagons)
        """The hexagons that have reached each player's card."""
        self.starred = {bonus.colour for bonus in self.bonuses}
        self.mover = position.mover
