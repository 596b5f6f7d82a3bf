"""Games, settings and progress on disk. A disk fault becomes a notice, never an exception."""

from .cache import Cache
from .document import Document
from .home import default_home, former_homes
from .index import SavedGame
from .recovery import Format
from .save_file import SaveFile
from .saved_games import Alike, Opened, SavedGames
from .settings import VOLUMES, Help, MatchMe, Settings, Speed
from .settings_file import SettingsFile
from .store import Store
from .writer import Rank

__all__ = [
    "VOLUMES",
    "Alike",
    "Cache",
    "Document",
    "Format",
    "Help",
    "MatchMe",
    "Opened",
    "Rank",
    "SaveFile",
    "SavedGame",
    "SavedGames",
    "Settings",
    "SettingsFile",
    "Speed",
    "Store",
    "default_home",
    "former_homes",
]
