"""The game as it stands on screen, which trails the real one while a move is played out."""

from __future__ import annotations

from collections import Counter

from ...analysis.moments import is_close_finish, leader, spoilt_cells
from ...analysis.preview import gaps_in
from ...rules import Colour, Position, Score, Turn
from .drawing import scoring_hexagons


class Shown:
    def __init__(self, position: Position, is_counted: bool = True) -> None:
        self.position = position
        """The last position that was shown whole."""
        self.is_counted = is_counted
        """Whether the faces may give away the result, if there is one."""
        self.tiles = dict(position.table)
        self.marked = position
        """The position to which the marks belong: that of the tiles that have landed."""
        self.hexagons = scoring_hexagons(position)
        self.bonuses = list(position.table.bonuses)
        self.hands = {hand.colour: hand for hand in position.hands}
        self.bag = position.bag
        self.counted = Counter(hexagon.colour for hexagon in self.hexagons)
        """The hexagons that have reached each player's station, and any head start."""
        self.counted.update(position.head_start.given)
        self.starred = {bonus.colour for bonus in self.bonuses}
        self.gaps, self.spoilt = gaps_in(position), tuple(spoilt_cells(position))
        self.mover = position.mover
        self.is_close = is_close_finish(position)

    def land(self, turn: Turn) -> None:
        self.tiles[turn.move.cell] = turn.move.face
        self.marked = turn.after
        self.gaps, self.spoilt = gaps_in(turn.after), tuple(spoilt_cells(turn.after))

    @property
    def leader(self) -> Colour | None:
        if self.position.resigned:
            return self.position.winners[0]
        scores = [
            Score(colour, self.counted[colour], colour in self.starred) for colour in self.hands
        ]
        return leader(scores, self.position.winner_by)
