"""A game in play: its moves, its mode, its saving, and the bots and aids that take part."""

from .game import Aid, Game, Mode, Offer, ScoreCard
from .profile import Profile
from .tree import GameTree

__all__ = ["Aid", "Game", "GameTree", "Mode", "Offer", "Profile", "ScoreCard"]
