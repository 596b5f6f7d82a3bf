"""A player's marked moves. The review finds them, Practice sets them, and Progress sums them up."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .players import Player, PlayerPart, joined_by_id


@dataclass(frozen=True)
class Mistake:
    id: str
    """The same for the same move in the same position, however often it is reviewed."""
    kind: str = ""
    """The name of the review's reason, if it had one."""
    record: str = ""
    goal: str = ""
    """These two are its puzzle, if it makes one, for as long as that is not solved."""


Mistakes = tuple[Mistake, ...]
"""The earliest first."""


def with_mistakes(new: Mistakes, player: Player) -> Player:
    return player.with_part(MISTAKES, joined_by_id(player.part(MISTAKES), new))


def with_solved(mistake: str, player: Player) -> Player:
    """Its puzzle goes. The rest stays, so that another review does not bring it back."""
    kept = player.part(MISTAKES)
    return player.with_part(
        MISTAKES, tuple(replace(m, record="", goal="") if m.id == mistake else m for m in kept)
    )


MISTAKES = PlayerPart[Mistakes]("mistakes", Mistakes, (), joined_by_id)
