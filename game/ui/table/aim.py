"""Where the mover points, and with which face. It knows nothing of devices or pixels."""

from __future__ import annotations

from collections.abc import Iterable

from ...analysis.merits import set_up_for_rivals
from ...analysis.reasons import Reason
from ...rules import ORIGIN, Cell, Face, Move, Pattern, Position, clashes
from .viewport import centre_of


class Aim:
    """The face snaps to one that fits. A `free` aim reaches every cell and turns to every face."""

    def __init__(self, position: Position, near: Cell, face: Face | None, free: bool = False):
        assert position.mover is not None
        self.position = position
        self._hand = position.hand(position.mover)
        self._free = free
        self.offers: dict[Cell, list[Face]] = {}
        """The cells that the cursor visits, each with the faces that it steps through."""
        for move in position.legal_moves:
            self.offers.setdefault(move.cell, []).append(move.face)
        if free:
            self.offers = {
                cell: [*self._hand.faces()] for cell in position.table.border or [ORIGIN]
            }
        self.face = face if face in self._hand.faces() else self._hand.faces()[0]
        self.hint: Move | None = None
        self.hinted_cell: Cell | None = None
        """For half a hint, which keeps the face to itself."""
        self.is_coached = False
        self._set_up: dict[Move, list[Reason]] = {}
        self._suggested: dict[Cell, Face] = {}
        self._wants_solid = False
        self._solid_chosen = False
        self._order: list[Face] = []
        self._sense = 0  # the way in which the player first turned on this cell
        self.cell = min(self.offers, key=lambda cell: self._start_rank(cell, near))
        self._snap()

    @property
    def move(self) -> Move:
        return Move(self.cell, self.face)

    @property
    def faces(self) -> list[Face]:
        """What turning steps through here: off the marked cells, everything in hand."""
        return self.offers.get(self.cell) or [*self._hand.faces()]

    @property
    def set_up(self) -> list[Reason]:
        """What the move, which must be legal, would set up for rivals. Only the coach tells."""
        if self.is_coached and self.move not in self._set_up:
            self._set_up[self.move] = set_up_for_rivals(self.position, self.move)
        return self._set_up[self.move] if self.is_coached else []

    @property
    def solid_unasked(self) -> bool:
        """Whether the solid is in hand only because nothing else fits."""
        return self.face.pattern is Pattern.SOLID and not self._solid_chosen and self._hand.size > 1

    def point(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell = cell
            self._snap()

    def turn(self, step: int) -> None:
        """Go to the next face. Whichever way the player starts, the solid comes last."""
        if not self._sense:
            self._sense = step
            patterned = [face for face in self.faces if face.pattern is not Pattern.SOLID][::step]
            at = patterned.index(self.face) if self.face in patterned else 0
            solid = [face for face in self.faces if face.pattern is Pattern.SOLID]
            self._order = patterned[at:] + patterned[:at] + solid
        at = self._order.index(self.face) + step * self._sense
        self.face = self._order[at % len(self._order)]
        self._solid_chosen = len(self._order) > 1 or self._solid_chosen
        self._wants_solid &= self.face.pattern is Pattern.SOLID

    def take(self, pattern: Pattern) -> None:
        """Pick up a tile from the hand. A solid picked up stays in hand from cell to cell."""
        self._wants_solid = pattern is Pattern.SOLID
        self.face = self._hand.faces_of(pattern)[0]
        self._snap(as_suggested=False)

    def other_tile(self) -> Pattern | None:
        """The next kind of tile that can go here, if there is another."""
        kinds = [kind for kind in Pattern if any(face.pattern is kind for face in self.faces)]
        return kinds[(kinds.index(self.face.pattern) + 1) % len(kinds)] if kinds[1:] else None

    def suggest(self, moves: Iterable[Move]) -> None:
        """From now on the face snaps to that of each move, on its cell."""
        self._suggested |= dict(moves)

    def point_at(self, move: Move) -> None:
        self.suggest([move])
        self.cell = move.cell
        self._snap()

    def _snap(self, as_suggested: bool = True) -> None:
        self._sense, self._solid_chosen = 0, self._wants_solid
        if as_suggested and self.cell in self._suggested:
            self.face, self._solid_chosen = self._suggested[self.cell], True
            return
        demand, held = self.position.table.demand(self.cell), self.face

        def rank(face: Face) -> tuple[bool, int, bool, int]:
            return (
                (face.pattern is Pattern.SOLID) != self._wants_solid,
                0 if self._free else len(clashes(face, demand)),
                face.pattern is not held.pattern,
                len(clashes(face, held.sides)),
            )

        self.face = min(self.faces, key=rank)

    def _start_rank(self, cell: Cell, near: Cell) -> tuple[bool, bool, float]:
        """The cursor starts between the last tile and the first, and not on a cell that scores."""
        return (
            bool(self.position.table.hexagons_awaiting(cell)),
            self.offers[cell][0].pattern is Pattern.SOLID,
            centre_of(cell).distance_to(centre_of(near) / 2),
        )
