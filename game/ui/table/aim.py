"""The move that a player is choosing, apart from any device or drawing."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache, partial

from pygame import Vector2

from ...analysis.preview import preview
from ...rules import ORIGIN, TURNS, Cell, Face, Move, Pattern, Position
from .viewport import centre_of


class Aim:
    """The move that a player is considering: a cell, and a way in which a tile fits there.

    It is always a legal move.
    """

    def __init__(self, position: Position, avoided: Collection[Move] = ()) -> None:
        """Start on some legal move, and not on one of the `avoided` if there is another."""
        self.position = position
        self.offers: dict[Cell, list[Face]] = {}
        """The cells that the mover can fill, each with the faces that fit. The solid is last."""
        for move in dict.fromkeys(map(self.as_offered, position.legal_moves)):
            self.offers.setdefault(move.cell, []).append(move.face)
        self.preview = cache(partial(preview, position))
        self.hint: Move | None = None
        self.hinted_cell: Cell | None = None
        """The cell that a hint has pointed out. A puzzle's first hint gives no more than this."""
        self._suggested: dict[Cell, Face] = {}
        self.cell, self.face = self._start(avoided)

    @property
    def move(self) -> Move:
        return Move(self.cell, self.face)

    @property
    def ways(self) -> list[Face]:
        """The faces that can be laid on the chosen cell."""
        return self.offers[self.cell]

    @property
    def solid_unasked(self) -> bool:
        """Whether the solid is chosen only because nothing else fits this cell."""
        assert self.position.mover is not None
        has_others = self.position.hand(self.position.mover).size > 1
        is_asked = self.ways[1:] or self.cell in self._suggested
        return self.face.pattern is Pattern.SOLID and has_others and not is_asked

    def as_offered(self, move: Move) -> Move:
        """Return a move as the fan offers it: unchanged, except that a first tile is not turned."""
        return move if self.position.table else move._replace(face=TURNS[move.face.pattern][0])

    def point(self, cell: Cell) -> None:
        """Choose a cell, with its suggested face or else the first that fits."""
        if cell != self.cell:
            self.cell = cell
            self.face = self._suggested.get(cell, self.ways[0])

    def turn(self, step: int) -> None:
        """Choose the next face that fits the cell, or with a step of -1 the one before."""
        self.face = self.ways[(self.ways.index(self.face) + step) % len(self.ways)]

    def take_other_tile(self) -> None:
        """Choose the first face of the next kind of tile that fits the cell."""
        at = self.ways.index(self.face)
        onward = (*self.ways[at:], *self.ways[:at])
        self.face = next((way for way in onward if way.pattern is not self.face.pattern), self.face)

    def suggest(self, moves: Iterable[Move]) -> None:
        """Make each move's face the one that is chosen first on its cell."""
        self._suggested |= dict(map(self.as_offered, moves))

    def point_at(self, move: Move) -> None:
        """Choose a move's cell and face."""
        self.suggest([move])
        self.cell, self.face = self.as_offered(move)

    def _start(self, avoided: Collection[Move]) -> Move:
        """Return the move to start on: central, near the last tile, and giving no score away."""
        table = self.position.table
        middle = sum(map(centre_of, self.offers), Vector2()) / len(self.offers)
        near = middle.lerp(centre_of([ORIGIN, *table][-1]), 0.25)

        tried = {move.cell for move in avoided}

        def rank(move: Move) -> tuple[bool, bool, bool, bool, float]:
            takes_only_solid = self.offers[move.cell][0].pattern is Pattern.SOLID
            scores = bool(table.hexagons_awaiting(move.cell))
            distance = centre_of(move.cell).distance_to(near)
            return move in avoided, move.cell in tried, scores, takes_only_solid, distance

        return min(
            (Move(cell, way) for cell, ways in self.offers.items() for way in ways), key=rank
        )
