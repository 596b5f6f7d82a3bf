"""Ways to make the bots quick enough to test with."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

from game.bot import board
from game.bot.levels import LEVELS, TOP_LEVEL


def hasty_top_level():
    """Return a patch that gives the top level's search far fewer nodes."""
    return patch.dict(LEVELS, {TOP_LEVEL: replace(LEVELS[TOP_LEVEL], nodes=100)})


def share_sums():
    """Have all the boards of this process share their caches of the network's sums.

    That changes no move. The game gives each board its own, which takes less memory.
    """
    board._SeatView = cache(board._SeatView)
