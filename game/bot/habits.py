"""The rivals' styles of play: the kinds of move that each overrates, and what it overlooks."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from ..rules import Cell, Move, Pattern, Position, fitting
from .levels import TOP_LEVEL, Level, between_levels, interpolated

_FULL_UP_TO = 3  # the level
_MEASURED = (1, 2, 3, 4.5, 6)
_HOARDED_UNTIL = 3  # tiles in hand


@dataclass(frozen=True)
class Habit:
    """A rival's style of play: a bias towards one kind of move, at no cost in overall strength."""

    taste: Callable[[Position, Move], float]
    """A function that says how strongly a move is of the kind that the rival likes."""
    lean: float
    """The hexagons by which the rival overrates a move of that kind."""
    offsets: tuple[float, ...]
    """The levels to add at each level in `_MEASURED`, so that the habit costs no strength."""
    shows_up_to: float
    """The highest level at which a player can hope to notice the habit."""
    blindness: float = 1
    """The factor by which the habit multiplies the odds of overlooking a hexagon."""

    def bend(self, level: Level) -> Level:
        """Return a level's settings, adjusted for playing with this habit."""
        if level.nodes:
            return level
        offset = interpolated(dict(zip(_MEASURED, self.offsets, strict=True)), level.number)
        glance = between_levels(level.number + offset)
        odds = glance.blindness / (1 - glance.blindness) * self.blindness ** _force(level)
        return replace(glance, number=level.number, blindness=odds / (1 + odds))

    def leaning(self, level: Level, position: Position, move: Move) -> float:
        """Return the hexagons that the habit adds to a move's value, at a level."""
        return self.lean * _force(level) * self.taste(position, move)


def _force(level: Level) -> float:
    """Return how strongly a habit acts at a level, from 1 at the low levels to 0 at the top.

    It fades fast, as a small error costs a strong player most.
    """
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
    """Return whether a move leaves one of these cells with no multicoloured tile that fits."""
    table = position.table.with_tile(move) if cells else position.table
    fits = (fitting(table.demand(cell)) for cell in cells)
    return any(all(face.pattern is Pattern.SOLID for face in faces) for faces in fits)


def _lays_trap(position: Position, move: Move) -> float:
    """Return 1 if the move sets up a hexagon while the mover has another open, or else 0."""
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
    """Return how much a move helps the mover to surround their solid. It is negative if it harms.

    The solid should go where it has most neighbours, and the other tiles should close round it.
    """
    table, around = position.table, move.cell.neighbours()
    if move.face.pattern is Pattern.SOLID:
        empty = [cell for cell in around if cell not in table]
        return -2 if _spoils(position, move, empty) else 4.5 - len(empty)
    solids = (cell for cell in position.open_bonuses if table[cell].sides[0] is position.mover)
    gaps = {cell for solid in solids for cell in solid.neighbours() if cell not in table}
    return -1 if _spoils(position, move, gaps.intersection(around)) else move.cell in gaps


def _keeps_solid(position: Position, move: Move) -> float:
    assert position.mover is not None
    is_early = position.bag.size or position.hand(position.mover).size > _HOARDED_UNTIL
    return -1 if is_early and move.face.pattern is Pattern.SOLID else 0


# At level 3, each habit took between 43.5% and 54.5% of 400 games against the plain level 3.
# `shows_up_to` is the last level at which it changes how often such moves are made by 30%.
HABITS = {
    "grabs": Habit(_scores, 1, (-0.4, -0.2, -0.05, 0, 0), 6, blindness=0.4),
    "blocks": Habit(_blocks, 0.7, (-0.35, -0.6, -0.5, -0.05, 0), 4.5, blindness=2),
    "lays_traps": Habit(_lays_trap, 0.65, (-0.25, -0.2, -0.05, 0, 0), 5.5),
    "chases_bonus": Habit(_surrounds, 0.9, (0, 0, 0, 0.1, 0), 4.5),
    "hoards_solid": Habit(_keeps_solid, 4, (0.2, 0.2, 0.2, 0.2, 0), 6),
}
