"""How much a player's average move lost in each game, as shown on the Progress screen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from .players import PlayerPart, joined_by_id


@dataclass(frozen=True)
class Loss:
    """The hexagons that a player's average move lost in one game, against the best moves."""

    id: str
    """The key of the game's result."""
    hundredths: Annotated[int, range(10_000)]
    """The average loss per move, in hundredths of a hexagon."""


LOSSES = PlayerPart[tuple[Loss, ...]]("losses", tuple[Loss, ...], (), joined_by_id)
"""The part of a player that lists their loss per move in each game, the earliest first."""
