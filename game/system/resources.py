"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# Installed, they lie inside the package; in a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
SOUNDS = _ROOT / "sounds"
TILE_SETS = ASSETS / "tiles"
TRANSLATIONS = ASSETS / "translations"
