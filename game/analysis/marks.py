"""The symbols that the game draws on the table, each with the sentence that explains it."""

from enum import Enum
from typing import NamedTuple

from ..rules import Colour
from ..text import Message


class Mark(Enum):
    """A symbol on the table, such as a cross or a star. Its value is the sentence that explains it.

    Of several that are new to a player, the one listed first is explained first.
    """

    HINT = Message("A green ring shows a good move.")
    STRUCK = Message("Struck out: your tile would take this chance to score away.")
    CROSS = Message("A cross: this cell is blocked, as no tile matches all its sides.")
    BONUS = Message("A star is the bonus, for a surrounded solid. It breaks a tie.")
    HEXAGON = Message("A finished hexagon is one point for its colour.")
    PLUS = Message("A plus is a missing diamond: a tile there scores for that colour.")
    OPEN_CELL = Message("You can lay a tile on any outlined cell.")
    GHOST = Message("The tile in the white ring is the one that you are about to lay.")
    FRESH = Message("A pale blue outline shows a tile that has just been laid.")
    SOLID = Message("The solid is the tile of one colour. Each player has one.")
    HAND = Message("The piles show how many tiles of each kind a player has left.")
    CROWN = Message("The crown goes to whoever is ahead.")

    @property
    def key(self) -> str:
        """The name under which the progress file notes that a player has met this mark."""
        return self.name.lower()


class Tip(NamedTuple):
    """A sentence of teaching for the player, with the mark on the table that it explains."""

    words: Message
    mark: Mark | None = None
    colour: Colour = Colour.RED
    """The colour in which the mark is drawn beside the words."""
