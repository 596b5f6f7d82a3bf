"""Saved games and settings on disk. A disk fault becomes a notice, never an exception."""

from .catalogue import SavedGame
from .save_file import SaveFile
from .settings import VOLUMES, Settings, Speed
from .store import Store, default_home

__all__ = ["VOLUMES", "SaveFile", "SavedGame", "Settings", "Speed", "Store", "default_home"]
