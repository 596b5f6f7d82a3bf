"""The points and stars that an arcade stage earns. Points never decide who wins it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.moments import blocked, combo_length, forced_skips, margin
from ...rules import Colour, Position, Turn
from ...text import Message

HEXAGON, BLOCK, FORCED_SKIP, BONUS = 100, 50, 200, 500
QUICK_MOVE, QUICK_SECONDS = 10, 6
STAGE, MARGIN = 1000, 200
# On Normal, a level 5 bot that restarts its narrow wins averages 28,400 points, and one that never
# restarts 51,400 (`tools.measure.runs --restart-below 2`).
LIFE, LIFE_AT_THE_END = 500, 5000
"""The points for each life left: enough that restarting a stage for more does not pay."""


class Award(NamedTuple):
    """Some points, and the name of what earned them."""

    what: Message
    points: int


QUICK = Award(Message("Quick"), QUICK_MOVE)


def awards(turns: Sequence[Turn], colour: Colour) -> list[Award]:
    """Return the points that the last of these turns earns for a colour.

    A hexagon that a rival's tile closes is never part of a combo.
    """
    turn, is_own = turns[-1], turns[-1].mover is colour
    hexagons = sum(hexagon.colour is colour for hexagon in turn.hexagons)
    combo = combo_length(turns) if is_own else 1
    scored = Message("Hexagon ×{run}", run=combo) if combo > 1 else Message("Hexagon")
    found = [Award(scored, HEXAGON * combo)] * hexagons
    found += [Award(Message("Bonus"), BONUS) for bonus in turn.bonuses if bonus.colour is colour]
    if is_own:
        found += [Award(Message("Block"), BLOCK)] * len(blocked(turn))
        found += [Award(Message("Shut out"), FORCED_SKIP)] * len(forced_skips(turn))
    return found


def prizes(end: Position, colour: Colour, number: int, lives: int, is_last: bool) -> list[Award]:
    """Return the points for clearing a stage, for the margin and for the lives that are left.

    The stage's `number` counts from 1.
    """
    is_drawn = bool(end.winners[1:])
    return [
        Award(Message("Draw"), STAGE * number // 2)
        if is_drawn
        else Award(Message("Stage"), STAGE * number),
        Award(Message("Margin"), MARGIN * margin(end, colour)),
        Award(Message("Lives"), (LIFE_AT_THE_END if is_last else LIFE) * lives),
    ]


def stars(end: Position, colour: Colour, needed: int) -> int:
    """Return a cleared stage's stars: 1 for a draw, 2 for a win, and 3 for one by `needed`."""
    return 1 if end.winners[1:] else 2 + (margin(end, colour) >= needed)


def total(won: Sequence[Award]) -> int:
    return sum(award.points for award in won)
