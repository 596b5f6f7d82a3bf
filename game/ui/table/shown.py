"""The game as it stands on screen, which trails the real one while a move is animated."""

from __future__ import annotations

from collections import Counter

from ...analysis.moments import leader, spoilt_cells
from ...analysis.preview import gaps_in
from ...rules import Colour, Position, Score, Turn
from .drawing import scoring_hexagons


class Shown:
    """The tiles, hands and scores that are on screen. Animations change them step by step."""

    def __init__(self, position: Position) -> None:
        self.position = position
        """The position before the move that is being animated, or the present one if none is."""
        self.tiles = dict(position.table)
        self.marked = position
        """The position after the last tile that has landed, to which the marks belong."""
        self.hexagons = scoring_hexagons(position)
        self.bonuses = list(position.table.bonuses)
        self.hands = {hand.colour: hand for hand in position.hands}
        self.bag = position.bag
        self.counted = Counter(hexagon.colour for hexagon in self.hexagons)
        """Each player's score on show: the gems that have arrived, plus any head start."""
        self.counted.update(position.head_start.given)
        self.starred = {bonus.colour for bonus in self.bonuses}
        """The players whose scores show the bonus's star."""
        self.gaps, self.spoilt = gaps_in(position), tuple(spoilt_cells(position))
        self.mover = position.mover

    def land(self, turn: Turn) -> None:
        """Put a turn's tile on the table, and update the marks to match."""
        self.tiles[turn.move.cell] = turn.move.face
        self.marked = turn.after
        self.gaps, self.spoilt = gaps_in(turn.after), tuple(spoilt_cells(turn.after))

    @property
    def leader(self) -> Colour | None:
        """The player who is ahead by the scores on show, or None if the lead is shared."""
        if self.position.resigned:
            return self.position.winners[0]
        scores = [
            Score(colour, self.counted[colour], colour in self.starred) for colour in self.hands
        ]
        return leader(scores, self.position.winner_by)
