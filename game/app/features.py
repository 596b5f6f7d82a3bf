"""The list of all features, in the order in which the menus and Progress show them."""

from importlib import import_module
from typing import Any

from ..play.profile import parts_of
from ..ui.feature import Feature

_FOLDERS = (
    "free_play",
    "arcade",
    "puzzles",
    "lessons",
    "review",
    "players",
    "home",
)

FEATURES: dict[str, Feature[Any]] = {
    name: import_module(f"..features.{name}.feature", __package__).FEATURE for name in _FOLDERS
}
"""Each feature by its folder's name. A game goes only to the feature that its mode names."""
PARTS = parts_of(FEATURES.values())
