"""Keeps games, settings and progress on disk. A disk fault gives a notice, not an exception."""

from .home import default_home
from .listing import LAST_RECENCY, SavedGame
from .names import fixed_name
from .recovery import Format
from .saved_games import Opened, SavedGames, SaveFile
from .settings import VOLUMES, Help, PickForMe, Settings, Speed
from .settings_file import SettingsFile
from .store import Store
from .upgrades import former_homes
from .writer import Rank

__all__ = [
    "LAST_RECENCY",
    "VOLUMES",
    "Format",
    "Help",
    "Opened",
    "PickForMe",
    "Rank",
    "SaveFile",
    "SavedGame",
    "SavedGames",
    "Settings",
    "SettingsFile",
    "Speed",
    "Store",
    "default_home",
    "fixed_name",
    "former_homes",
]
