"""One move, and the events that it sets off."""

from __future__ import annotations

from dataclasses import dataclass

from .position import Position
from .table import Bonus, Hexagon
from .tiles import Colour, Move, Pattern


@dataclass(frozen=True)
class Placed:
    colour: Colour
    move: Move


@dataclass(frozen=True)
class Drew:
    colour: Colour
    pattern: Pattern


@dataclass(frozen=True)
class Skipped:
    colour: Colour


@dataclass(frozen=True)
class Ended:
    winners: tuple[Colour, ...]


Event = Placed | Hexagon | Bonus | Drew | Skipped | Ended


@dataclass(frozen=True)
class Turn:
    """A move that has been played, with the positions before and after it."""

    before: Position
    move: Move
    draw: Pattern | None
    after: Position

    @property
    def mover(self) -> Colour:
        assert self.before.mover is not None
        return self.before.mover

    @property
    def hexagons(self) -> tuple[Hexagon, ...]:
        """The hexagons that the move completed, without those of a colour that nobody plays."""
        made = self.after.table.hexagons[len(self.before.table.hexagons) :]
        return tuple(hexagon for hexagon in made if hexagon.colour in self.after.colours)

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        return self.after.table.bonuses[len(self.before.table.bonuses) :]

    @property
    def skipped(self) -> tuple[Colour, ...]:
        """The players who miss their turn after this move."""
        if self.after.mover is None:
            return ()
        order = self.after.turn_order_after(self.mover)
        return order[: order.index(self.after.mover)]

    @property
    def events(self) -> tuple[Event, ...]:
        """The things that happened in this turn, in the order in which to show them."""
        return (
            Placed(self.mover, self.move),
            *self.hexagons,
            *self.bonuses,
            *([Drew(self.mover, self.draw)] if self.draw else []),
            *map(Skipped, self.skipped),
            *([Ended(self.after.winners)] if self.after.is_over else []),
        )
