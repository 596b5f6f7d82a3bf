"""Whether a game's result can still change."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import inf

from ..bot.board import Board
from ..bot.bounds import most_hexagons
from ..bot.ending import WON, Ending
from ..bot.search import Budget, Spent, never
from ..rules import SOLIDS, Colour, Position, Score, leaders


def sure_winner(position: Position) -> Colour | None:
    """Who wins an unfinished game whatever is played, if counting the tiles can prove that."""
    if position.is_over:
        return None
    first, *_ = leaders(position.scores, position.winner_by)
    scores = [s if s.colour is first else _best_case(position, s) for s in position.scores]
    return first if leaders(scores, position.winner_by) == (first,) else None


def can_force_a_win(
    position: Position, colour: Colour, nodes: int, cancelled: Callable[[], bool] = never
) -> bool:
    """Whether so many nodes prove it, in an ending. It is decided only if they never go wrong."""
    board = Board(position)
    with suppress(Spent):
        ending = Ending(board, Budget(nodes, inf, cancelled))
        return ending.can_get(board.root, position.colours.index(colour), WON)
    return False


def _best_case(position: Position, score: Score) -> Score:
    """A score that the player can never pass, even with everybody's help."""
    colour, has_solid = score.colour, position.hand(score.colour).solid
    diamonds = position.bag.size + sum(hand.a + hand.b for hand in position.hands)
    near = sum(hexagon.colour is colour for hexagon in position.open_hexagons)
    solid = SOLIDS[colour]
    may_surround = has_solid or any(position.table[cell] == solid for cell in position.open_bonuses)
    hexagons = score.hexagons + most_hexagons(diamonds, has_solid, near)
    return score._replace(hexagons=hexagons, bonus=score.bonus or bool(may_surround))
