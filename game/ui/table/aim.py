"""The move that the player is looking at. It knows nothing of devices or pixels."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache, partial

from pygame import Vector2

from ...analysis.preview import preview
from ...rules import ORIGIN, TURNS, Cell, Face, Move, Pattern, Position
from .viewport import centre_of


class Aim:
    """It is always a legal move: a cell, and one of the ways in which a tile fits there."""

    def __init__(self, position: Position, avoided: Collection[Move] = ()) -> None:
        """Aim at a first move, which is none of the `avoided` ones if there is another."""
        self.position = position
        self.offers: dict[Cell, list[Face]] = {}
        """The mover's cells, each with its ways. The solid comes last."""
        for move in dict.fromkeys(map(self.as_offered, position.legal_moves)):
            self.offers.setdefault(move.cell, []).append(move.face)
        self.preview = cache(partial(preview, position))
        self.hint: Move | None = None
        self.hinted_cell: Cell | None = None
        """The cell of a hint. Half a hint has only this, and keeps the face to itself."""
        self._suggested: dict[Cell, Face] = {}
        self.cell, self.face = self._start(avoided)

    @property
    def move(self) -> Move:
        return Move(self.cell, self.face)

    @property
    def ways(self) -> list[Face]:
        return self.offers[self.cell]

    @property
    def solid_unasked(self) -> bool:
        """Whether this is the solid only because nothing else fits."""
        assert self.position.mover is not None
        has_others = self.position.hand(self.position.mover).size > 1
        is_asked = self.ways[1:] or self.cell in self._suggested
        return self.face.pattern is Pattern.SOLID and has_others and not is_asked

    def as_offered(self, move: Move) -> Move:
        """Return a move as the fan offers it: the same, but a first tile always lies one way."""
        return move if self.position.table else move._replace(face=TURNS[move.face.pattern][0])

    def point(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell = cell
            self.face = self._suggested.get(cell, self.ways[0])

    def turn(self, step: int) -> None:
        self.face = self.ways[(self.ways.index(self.face) + step) % len(self.ways)]

    def take_other_tile(self) -> None:
        """Go to the first way of the next kind of tile that fits here."""
        at = self.ways.index(self.face)
        onward = (*self.ways[at:], *self.ways[:at])
        self.face = next((way for way in onward if way.pattern is not self.face.pattern), self.face)

    def suggest(self, moves: Iterable[Move]) -> None:
        """From now on the aim starts with the face of each move, on its cell."""
        self._suggested |= dict(map(self.as_offered, moves))

    def point_at(self, move: Move) -> None:
        self.suggest([move])
        self.cell, self.face = self.as_offered(move)

    def _start(self, avoided: Collection[Move]) -> Move:
        """Among the mover's cells, towards the last tile, but not on one that scores."""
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
