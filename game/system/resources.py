"""The paths of the files that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
"""The folder that holds the assets: the package once installed, or else the source folder."""

ASSETS = ROOT / "assets"
SOUNDS = ROOT / "sounds"
TILE_SETS = ASSETS / "tiles"
TRANSLATIONS = ASSETS / "translations"
