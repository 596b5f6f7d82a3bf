"""Games, settings and progress on disk. A disk fault becomes a notice, never an exception."""

from .cache import Cache
from .document import Document
from .index import SavedGame
from .save_file import SaveFile
from .saved_games import Alike, Opened, SavedGames
from .settings import VOLUMES, MatchMe, Settings, Speed
from .settings_file import SettingsFile
from .store import Store, default_home

__all__ = [
    "VOLUMES",
    "Alike",
    "Cache",
    "Document",
    "MatchMe",
    "Opened",
    "SaveFile",
    "SavedGame",
    "SavedGames",
    "Settings",
    "SettingsFile",
    "Speed",
    "Store",
    "default_home",
]
