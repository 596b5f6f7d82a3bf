"""Finds out whether an unfinished game is already decided."""

from __future__ import annotations

from ..bot.bounds import most_hexagons
from ..rules import SOLIDS, Colour, Position, Score, leaders


def sure_winner(position: Position) -> Colour | None:
    """Return the player who wins whatever is played, if counting the tiles left proves that.

    Return None otherwise, and for a finished game.
    """
    if position.is_over:
        return None
    first, *_ = leaders(position.scores, position.winner_by)
    scores = [s if s.colour is first else _best_case(position, s) for s in position.scores]
    return first if leaders(scores, position.winner_by) == (first,) else None


def _best_case(position: Position, score: Score) -> Score:
    """Return an upper bound on a player's final score, even with everybody's help."""
    colour, has_solid = score.colour, position.hand(score.colour).solid
    diamonds = position.bag.size + sum(hand.a + hand.b for hand in position.hands)
    near = sum(hexagon.colour is colour for hexagon in position.open_hexagons)
    solid = SOLIDS[colour]
    may_surround = has_solid or any(position.table[cell] == solid for cell in position.open_bonuses)
    hexagons = score.hexagons + most_hexagons(diamonds, has_solid, near)
    return score._replace(hexagons=hexagons, bonus=score.bonus or bool(may_surround))
