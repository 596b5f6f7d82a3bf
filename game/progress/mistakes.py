"""The bad moves that reviews have found in a player's games, which Practice sets as puzzles."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .players import Player, PlayerPart, joined_by_id


@dataclass(frozen=True)
class Mistake:
    """A bad move that a review found in one of a player's games."""

    id: str
    """An id that is the same for the same move and position, however often they are reviewed."""
    kind: str = ""
    """The name of the reason that the review gave, if any. Only older releases show it."""
    record: str = ""
    """The record of the puzzle made from the mistake. Empty if there is none, or it is solved."""
    goal: str = ""
    """The goal of that puzzle, or empty if the record is."""


Mistakes = tuple[Mistake, ...]
"""A player's mistakes, the earliest first."""


def with_solved(mistake: str, player: Player) -> Player:
    """Return the player with the puzzle of one mistake removed, as they have solved it.

    The mistake itself stays, so that another review does not bring the puzzle back.
    """
    kept = player.part(MISTAKES)
    return player.with_part(
        MISTAKES, tuple(replace(m, record="", goal="") if m.id == mistake else m for m in kept)
    )


MISTAKES = PlayerPart[Mistakes]("mistakes", Mistakes, (), joined_by_id)
