"""The moves that have been tried in a game, with a cursor for undo and redo."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..rules import Cell, Colour, Move, Position, Record, Turn


@dataclass
class _Node:
    turn: Turn | None
    position: Position
    branches: dict[Move, _Node] = field(default_factory=dict)
    """The node after each move that has been tried here, the latest last."""


class GameTree:
    """A game's moves and their variations, with a cursor at the current position.

    The *line* runs from the deal through the cursor, and on by the moves last played there.

    A *ply* is a place on the line: the number of tiles that are down.
    """

    def __init__(self, record: Record, known: Sequence[Turn] = ()) -> None:
        """Build the tree from a record. Its first turns may be given as `known`, to save time."""
        self.setup = record.up_to(0)
        self._line = [_Node(None, record.opening)]
        for turn in known:
            self._line[-1].branches[turn.move] = node = _Node(turn, turn.after)
            self._line.append(node)
        self._ply = len(known)
        for move in (record.moves + (() if record.resigned else record.redo))[self._ply :]:
            self.play(move)
        self._ply = len(record.moves)
        if record.resigned:
            self.resign(record.resigned)

    @property
    def ply(self) -> int:
        """The place of the cursor: the number of tiles that are down in the current position."""
        return self._ply

    @property
    def position(self) -> Position:
        return self._line[self._ply].position

    @property
    def end(self) -> Position:
        """The position at the end of the line, which may lie beyond the cursor."""
        return self._line[-1].position

    @property
    def line(self) -> list[Turn]:
        return [node.turn for node in self._line if node.turn]

    @property
    def turns(self) -> list[Turn]:
        """The turns from the start of the game up to the cursor."""
        return self.line[: self._ply]

    @property
    def last_turn(self) -> Turn | None:
        return self._line[self._ply].turn

    @property
    def record(self) -> Record:
        """The game as a record, with the moves beyond the cursor as its redo."""
        moves = tuple(turn.move for turn in self.line)
        return replace(
            self.setup,
            moves=moves[: self._ply],
            redo=moves[self._ply :],
            resigned=self.position.resigned,
        )

    @property
    def fresh_cells(self) -> list[Cell]:
        """The cells of the tiles laid since the mover's last turn, or else of the last tile."""
        turns, cells = self.turns, []
        while turns and turns[-1].mover is not self.position.mover and not self.position.is_over:
            cells.append(turns.pop().move.cell)
        return cells or [turn.move.cell for turn in turns[-1:]]

    def up_to(self, ply: int) -> Record:
        """Return a record of the line's first `ply` moves, with nothing to redo."""
        return replace(self.setup, moves=tuple(turn.move for turn in self.line[:ply]))

    def play(self, move: Move) -> Turn:
        """Play a move at the cursor, and return its turn. Raises IllegalMove.

        A move that was tried here before brings back the moves that followed it.
        """
        here = self._line[self._ply]
        node = here.branches.pop(move, None)
        if node is None:
            turn = self.setup.turn(here.position, move)
            node = _Node(turn, turn.after)
        here.branches[move] = node
        self._ply += 1
        self._line[self._ply :] = [node]
        while branches := self._line[-1].branches:
            self._line.append(next(reversed(branches.values())))
        assert node.turn is not None
        return node.turn

    def resign(self, colour: Colour) -> None:
        """Have a player resign at the cursor, and drop the moves beyond it. Raises IllegalMove."""
        here = self._line[self._ply]
        here.position, here.branches = here.position.resign(colour), {}
        del self._line[self._ply + 1 :]

    def go_to(self, ply: int) -> None:
        """Move the cursor to a ply, or to the nearest end of the line."""
        self._ply = min(max(ply, 0), len(self._line) - 1)
