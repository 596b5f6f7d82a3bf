"""Makes the graph of a reviewed game, with a pin on each poor move."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from ....analysis.judgement import Grade
from ....ui.paint import theme
from ....ui.widgets.graph import Graph, Pin
from ..study import Study

PINS = {
    Grade.BLUNDER: Pin(theme.ALARM, 12.5),
    Grade.MISTAKE: Pin(theme.ORANGE, 10.5),
    Grade.INACCURACY: Pin(theme.PALE_GOLD, 8),
    None: Pin(theme.ICE, 8),
}
"""The graph's pin for each mark. That for None is for a loser's costly move with no mark."""


def graph_of(
    study: Study, place: FRect, ply: int, on_change: Callable[[int], object] = int
) -> Graph:
    """Return the graph of the lead after each move of a game, with its cursor at a ply."""
    review = study.review
    judged = map(review.judgements.get, range(len(review.turns)))
    leads = [each.leads if each else None for each in judged]
    pins = {
        move: (PINS[review.judgements[move].mark], review.turns[move].mover)
        for move in study.to_learn_from
    }
    stars = [move for move, each in review.judgements.items() if each.is_fine and review.is_judged]
    colours = study.position.colours
    upward = next(iter(study.game.humans), colours[0])
    downward = None if colours[2:] else study.position.turn_order_after(upward)[0]
    return Graph("graph", place, colours, downward, leads, pins, stars, ply, on_change)
