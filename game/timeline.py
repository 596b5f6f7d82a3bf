"""One game in progress: its turns so far, and those that were taken back."""

from __future__ import annotations

from dataclasses import replace

from .rules import Cell, Move, Position, Record, Seat, Turn


class Timeline:
    """Positions are immutable, so undo and redo only move a mark along the list of turns."""

    def __init__(self, record: Record) -> None:
        self._setup = record.up_to(0)
        self._opening = record.opening
        self._turns = record.replay(record.moves + record.redo)
        self._played = len(record.moves)

    @property
    def record(self) -> Record:
        moves = tuple(turn.move for turn in self._turns)
        return replace(self._setup, moves=moves[: self._played], redo=moves[self._played :])

    @property
    def turns(self) -> list[Turn]:
        return self._turns[: self._played]

    @property
    def position(self) -> Position:
        return self._turns[self._played - 1].after if self._played else self._opening

    @property
    def seat_to_move(self) -> Seat | None:
        mover = self.position.mover
        return None if mover is None else self._setup.seat(mover)

    @property
    def fresh_cells(self) -> list[Cell]:
        """The tiles laid since the mover's last turn, or the mover's own if it came last."""
        turns, cells = self.turns, []
        while turns and turns[-1].mover is not self.position.mover and not self.position.is_over:
            cells.append(turns.pop().move.cell)
        return cells or [turn.move.cell for turn in turns[-1:]]

    def play(self, move: Move) -> Turn:
        """Raises IllegalMove. Playing the move that was taken back keeps the rest for redo."""
        turn = self._setup.turn(self.position, move)
        if not self.can_redo or self._turns[self._played].move != move:
            self._turns[self._played :] = [turn]
        self._played += 1
        return turn

    @property
    def can_undo(self) -> bool:
        return any(index < self._played for index in self._decisions())

    @property
    def can_redo(self) -> bool:
        return self._played < len(self._turns)

    def undo(self) -> None:
        """Go back to a human's last decision, if there was one."""
        earlier = (index for index in self._decisions() if index < self._played)
        self._played = max(earlier, default=self._played)

    def redo(self) -> None:
        """Go on to a human's next decision, or as far as the game was played."""
        later = (index for index in self._decisions() if index > self._played)
        self._played = min(later, default=len(self._turns))

    def _decisions(self) -> list[int]:
        """The turns that a human took; where only bots play, all of them."""
        humans = {seat.colour for seat in self._setup.seats if not seat.is_bot}
        return [i for i, turn in enumerate(self._turns) if turn.mover in humans or not humans]
