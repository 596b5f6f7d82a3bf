"""The one list of features. The menus, Continue and Progress all go through it, in its order."""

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
PARTS = parts_of(FEATURES.values())
