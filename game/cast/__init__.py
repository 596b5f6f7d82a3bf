"""The characters at the table: the rivals, the humans' faces, and how they react to a game."""

from .characters import Cast, Character, Mood, Occasion, Rival, Someone, the_cast
from .reactions import Chatter, Reaction, reaction_to, reaction_to_result

__all__ = [
    "Cast",
    "Character",
    "Chatter",
    "Mood",
    "Occasion",
    "Reaction",
    "Rival",
    "Someone",
    "reaction_to",
    "reaction_to_result",
    "the_cast",
]
