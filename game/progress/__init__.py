"""What the player has achieved: lessons done, and the results of games."""

from .ledger import Ledger
from .results import Progress, Result, Streak, rival_level

__all__ = ["Ledger", "Progress", "Result", "Streak", "rival_level"]
