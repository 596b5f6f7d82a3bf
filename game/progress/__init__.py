"""What the players have achieved: results, ratings, high scores, and each feature's own part."""

from .ledger import Ledger
from .players import SETTLED_AFTER, HighScore, Player, PlayerPart, Tally, name_key, tidy_name
from .progress import TOP_TEN, Progress
from .rating import Rating
from .results import Result, Series, Ticket, lone_rival
from .roster import NameTaken, Roster

__all__ = [
    "SETTLED_AFTER",
    "TOP_TEN",
    "HighScore",
    "Ledger",
    "NameTaken",
    "Player",
    "PlayerPart",
    "Progress",
    "Rating",
    "Result",
    "Roster",
    "Series",
    "Tally",
    "Ticket",
    "lone_rival",
    "name_key",
    "tidy_name",
]
