"""The tiles that have been laid, and which tiles fit the empty cells beside them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from .grid import SIDES, Cell, Corner, opposite
from .tiles import FACES, Colour, Face, Move, Pattern

Demand = tuple[Colour | None, ...]
"""The colour that faces each side of an empty cell, or None where no tile does."""

_NO_DEMAND: Demand = (None,) * 6


class Hexagon(NamedTuple):
    """A hexagon that scores: three rhombi of one colour that meet at a corner."""

    corner: Corner
    colour: Colour


class Bonus(NamedTuple):
    """The bonus for a solid tile whose six neighbouring cells are all filled."""

    cell: Cell
    colour: Colour


def clashes(face: Face, demand: Demand) -> tuple[int, ...]:
    """Return the sides of a face that would touch another colour, on a cell with this demand."""
    return tuple(side for side in SIDES if demand[side] not in (None, face.sides[side]))


@cache
def fitting(demand: Demand) -> tuple[Face, ...]:
    """Return the faces that match every side of a cell's demand, in the order of FACES."""
    return tuple(face for face in FACES.values() if not clashes(face, demand))


class Table(Mapping[Cell, Face]):
    """The tiles laid so far, as an immutable map of cells to faces in the order laid.

    It knows nothing of players.
    """

    def __init__(self) -> None:
        self._faces: dict[Cell, Face] = {}
        self._border: dict[Cell, Demand] = {}
        self.hexagons: tuple[Hexagon, ...] = ()
        self.bonuses: tuple[Bonus, ...] = ()

    def __getitem__(self, cell: Cell) -> Face:
        return self._faces[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._faces)

    def __len__(self) -> int:
        return len(self._faces)

    def __contains__(self, cell: object) -> bool:
        return cell in self._faces

    def __hash__(self) -> int:
        return hash(frozenset(self._faces.items()))

    @property
    def border(self) -> Mapping[Cell, Demand]:
        """The empty cells beside the laid tiles, each with the colours that face its sides."""
        return MappingProxyType(self._border)

    def demand(self, cell: Cell) -> Demand:
        return self._border.get(cell, _NO_DEMAND)

    def hexagons_awaiting(self, cell: Cell) -> tuple[Hexagon, ...]:
        """Return the hexagons that any fitting tile on this empty cell would complete."""
        demand = self.demand(cell)
        return tuple(
            Hexagon(cell.corner(side), colour)
            for side, colour in enumerate(demand)
            if colour is not None
            and colour is demand[(side + 1) % 6]
            and colour is self[cell.neighbour(side)].sides[(side + 2) % 6]
        )

    def bonuses_made_by(self, move: Move) -> tuple[Bonus, ...]:
        """Return a bonus for each solid that the move would leave surrounded, its own included."""
        faces = {cell: self._faces.get(cell) for cell in move.cell.neighbours()}
        faces[move.cell] = move.face
        return tuple(
            Bonus(cell, face.sides[0])
            for cell, face in faces.items()
            if face is not None
            and face.pattern is Pattern.SOLID
            and all(around in self or around == move.cell for around in cell.neighbours())
        )

    def with_tile(self, move: Move) -> Table:
        """Return a new table with one more tile, which must fit its cell."""
        table = Table()
        table._faces = {**self._faces, move.cell: move.face}
        table._border = dict(self._border)
        table._border.pop(move.cell, None)
        for side, cell in enumerate(move.cell.neighbours()):
            if cell not in self:
                demand = list(self.demand(cell))
                demand[opposite(side)] = move.face.sides[side]
                table._border[cell] = tuple(demand)
        table.hexagons = self.hexagons + self.hexagons_awaiting(move.cell)
        table.bonuses = self.bonuses + self.bonuses_made_by(move)
        return table
