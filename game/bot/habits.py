"""What a rival likes too much, and what it overlooks for that."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from ..rules import Cell, Move, Pattern, Position, fitting
from .levels import TOP_LEVEL, Level

_FULL_UP_TO = 3  # the level
_SHOWS_UP_TO = 5.5
_HOARDED_UNTIL = 3  # tiles in hand


@dataclass(frozen=True)
class Habit:
    """The dials are turned so that a level is about as strong with the habit as without."""

    taste: Callable[[Position, Move], float]
    """How far a move is of the kind that it likes."""
    lean: float
    """By how many hexagons it overrates such a move."""
    blindness: float = 1
    """A factor of the level's."""
    foresight: float = 0
    """Added to the level's."""

    def bend(self, level: Level) -> Level:
        force = _force(level)
        blindness = min(level.blindness * self.blindness**force, 1)
        foresight = min(level.foresight + self.foresight * force, 1)
        return replace(level, blindness=blindness, foresight=foresight)

    def leaning(self, level: Level, position: Position, move: Move) -> float:
        return self.lean * _force(level) * self.taste(position, move)


def shows_at(level: Level) -> bool:
    """Whether a player can still hope to notice a habit."""
    return level.number <= _SHOWS_UP_TO


def _force(level: Level) -> float:
    """It fades to nothing at the top, and fast, as a small error costs a strong player most."""
    return min((TOP_LEVEL - level.number) / (TOP_LEVEL - _FULL_UP_TO), 1) ** 3


def _scores(position: Position, move: Move) -> float:
    return any(h.colour is position.mover for h in position.table.hexagons_awaiting(move.cell))


def _blocks(position: Position, move: Move) -> float:
    threats = {
        cell
        for cell in move.cell.neighbours()
        for hexagon in position.table.hexagons_awaiting(cell)
        if hexagon.colour is not position.mover and hexagon in position.open_hexagons
    }
    return _spoils(position, move, threats)


def _spoils(position: Position, move: Move, cells: Collection[Cell]) -> bool:
    """Whether the move leaves one of these cells with no multicoloured tile that fits."""
    table = position.table.with_tile(move) if cells else position.table
    fits = (fitting(table.demand(cell)) for cell in cells)
    return any(all(face.pattern is Pattern.SOLID for face in faces) for faces in fits)


def _lays_trap(position: Position, move: Move) -> float:
    """It sets up a hexagon while it has another open."""
    waiting = (each for each in position.open_hexagons if each.colour is position.mover)
    if all(move.cell in hexagon.corner for hexagon in waiting):
        return 0
    table = position.table.with_tile(move)
    return any(
        hexagon.colour is position.mover and move.cell in hexagon.corner
        for cell in move.cell.neighbours()
        for hexagon in table.hexagons_awaiting(cell)
    )


def _surrounds(position: Position, move: Move) -> float:
    """Its solid goes where it has most neighbours, and the other tiles close round that."""
    table, around = position.table, move.cell.neighbours()
    if move.face.pattern is Pattern.SOLID:
        return sum(cell in table for cell in around) - 2.5
    solids = (cell for cell in position.open_bonuses if table[cell].sides[0] is position.mover)
    gaps = {cell for solid in solids for cell in solid.neighbours() if cell not in table}
    return -1 if _spoils(position, move, gaps.intersection(around)) else move.cell in gaps


def _keeps_solid(position: Position, move: Move) -> float:
    assert position.mover is not None
    is_early = position.bag.size or position.hand(position.mover).size > _HOARDED_UNTIL
    return -1 if is_early and move.face.pattern is Pattern.SOLID else 0


HABITS = {
    "grabs": Habit(_scores, 1, blindness=0.3, foresight=-0.025),
    "blocks": Habit(_blocks, 0.7, blindness=2, foresight=-0.06),
    "lays_traps": Habit(_lays_trap, 0.65, blindness=0.8),
    "chases_bonus": Habit(_surrounds, 0.9, foresight=0.02),
    "hoards_solid": Habit(_keeps_solid, 4),
}
