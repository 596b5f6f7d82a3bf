"""How much a player's moves lost in each game. The judge works it out, and Progress shows it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from .players import Player, PlayerPart, joined_by_id


@dataclass(frozen=True)
class Loss:
    id: str
    """The key of the game's result."""
    hundredths: Annotated[int, range(10_000)]
    """What the average move lost, in hundredths of a hexagon."""


def with_loss(loss: Loss, player: Player) -> Player:
    return player.with_part(LOSSES, joined_by_id(player.part(LOSSES), (loss,)))


LOSSES = PlayerPart[tuple[Loss, ...]]("losses", tuple[Loss, ...], (), joined_by_id)
"""A player's loss in each game, the earliest first."""
