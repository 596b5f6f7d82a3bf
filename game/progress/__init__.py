"""What the players have achieved: lessons, results, ratings, stars, runs, puzzles, high scores."""

from .ledger import Ledger
from .players import HighScore, Player, Tally, name_key, tidy_name
from .progress import TOP_TEN, Progress
from .rating import Rating
from .results import Result, Series, Ticket, lone_rival
from .roster import NameTaken, Roster
from .runs import LIVES, MOST_STARS, Cleared, Run, RunBook
from .solver import Solver

__all__ = [
    "LIVES",
    "MOST_STARS",
    "TOP_TEN",
    "Cleared",
    "HighScore",
    "Ledger",
    "NameTaken",
    "Player",
    "Progress",
    "Rating",
    "Result",
    "Roster",
    "Run",
    "RunBook",
    "Series",
    "Solver",
    "Tally",
    "Ticket",
    "lone_rival",
    "name_key",
    "tidy_name",
]
