"""Upgrades what older releases stored. The `Store` runs this as it opens a folder.

A JSON file is upgraded in memory as it is read, so that this works on a folder that cannot be
written. Saved games are rewritten once, and the folder itself is moved.
"""

from .formats import take_over_settings, upgraded
from .games import upgrade_games
from .homes import former_homes, move_in

__all__ = ["former_homes", "move_in", "take_over_settings", "upgrade_games", "upgraded"]
