"""Puzzles that are made from a player's own mistakes."""

from __future__ import annotations

from ...analysis.goals import read_goal
from ...bot.ending import can_be_solved
from ...progress import Player
from ...progress.mistakes import MISTAKES
from ...rules import Record, RecordError, read_record
from ..exercise import LEARNER, RIVAL
from .collection import Puzzle
from .solver import SOLVER


class OwnPuzzle(Puzzle):
    """A puzzle from one of the player's own games. It is not rated, and lists no solutions."""

    def read(self) -> Record:
        """Return the puzzle's record, with every move checked. Raises RecordError."""
        return read_record(self.record)


def own_puzzles(player: Player) -> list[OwnPuzzle]:
    """Return the unsolved puzzles from a player's own mistakes, the latest first."""
    solver = player.part(SOLVER)
    return [
        OwnPuzzle(mistake.id, mistake.record, goal, (), solver.rating.value)
        for mistake in reversed(player.part(MISTAKES))
        if (goal := read_goal(mistake.goal)) and mistake.id not in solver.solved
    ]


def untried(player: Player) -> list[OwnPuzzle]:
    """Return the puzzles from a player's own mistakes that they have not tried yet."""
    return [each for each in own_puzzles(player) if not player.part(SOLVER).has_met(each.id)]


def is_playable(puzzle: Puzzle) -> bool:
    """Return whether a puzzle's record is legal and solvable. A stored one may have been edited."""
    try:
        position = puzzle.read().position()
    except RecordError:
        return False
    return position.mover is LEARNER and RIVAL in position.colours and can_be_solved(position)
