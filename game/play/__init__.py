"""One game being played: its tree of moves, who may do what, its saving and its result."""

from .game import Aid, Game, Mode, Offer, ScoreCard
from .profile import Profile
from .thinker import Thinker
from .tree import GameTree

__all__ = ["Aid", "Game", "GameTree", "Mode", "Offer", "Profile", "ScoreCard", "Thinker"]
