"""A strong bot that is quick enough to test with."""

from dataclasses import replace
from unittest.mock import patch

from game.bot.levels import LEVELS, TOP_LEVEL


def hasty_top_level():
    """While this is in force, the top level searches as ever, only less."""
    return patch.dict(LEVELS, {TOP_LEVEL: replace(LEVELS[TOP_LEVEL], nodes=100)})
