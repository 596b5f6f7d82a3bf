"""A player's own mistakes as puzzles."""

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
    """It has no rating of its own, and lists no solutions."""

    def read(self) -> Record:
        """Return the puzzle's record, with every move checked. Raises RecordError."""
        return read_record(self.record)


def own_puzzles(player: Player) -> list[OwnPuzzle]:
    """Those that are not solved yet, the latest first."""
    solver = player.part(SOLVER)
    return [
        OwnPuzzle(mistake.id, mistake.record, goal, (), solver.rating.value)
        for mistake in reversed(player.part(MISTAKES))
        if (goal := read_goal(mistake.goal)) and mistake.id not in solver.solved
    ]


def untried(player: Player) -> list[OwnPuzzle]:
    """Those that Practice has not set yet."""
    return [each for each in own_puzzles(player) if not player.part(SOLVER).has_met(each.id)]


def can_be_set(puzzle: Puzzle) -> bool:
    """A stored one may have been edited."""
    try:
        position = puzzle.read().position()
    except RecordError:
        return False
    return position.mover is LEARNER and RIVAL in position.colours and can_be_solved(position)
