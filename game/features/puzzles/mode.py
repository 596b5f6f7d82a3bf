"""A puzzle as a game, however it was chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...analysis.goals import DrawGoal, ScoreGoal, StopGoal, WinGoal
from ...bot.levels import nearest_level
from ...cast import Rival, the_cast
from ...play import Game, GameTree
from ...progress import Ledger, Player
from ...rules import Seat, read_record
from ...text import Message
from ..exercise import LEARNER, RIVAL, Exercise, ExerciseMode, task_of
from .collection import PLAINEST, Puzzle
from .solver import SOLVER, Solver

_PRAISE = {
    ScoreGoal: Message("Blue had no way to stop that."),
    StopGoal: Message("Blue has no way through."),
    WinGoal: Message("Blue had no way to save the game."),
    DrawGoal: Message("Blue had no way to win."),
}


class PuzzleMode(ExerciseMode):
    id = "puzzles"

    def __init__(self, puzzle: Puzzle, player: Player, ledger: Ledger) -> None:
        super().__init__(exercise_of(puzzle, player.name))
        self.puzzle = puzzle
        self._player = player
        self._ledger = ledger

    @property
    def solver(self) -> Solver:
        """The player's standing with the puzzles, as it is now."""
        return self._ledger.progress.players.get(self._player.id, self._player).part(SOLVER)

    def for_analysis(self, game: Game) -> GameTree:
        """A tree with its cursor at the puzzle's start, and the played moves ready to redo."""
        tree = GameTree(game.played, game.tree.turns)
        tree.go_to(len(self.exercise.record.moves))
        return tree

    def _see(self) -> None:
        """The puzzle is shown outside Practice, so it will never be rated."""
        self._keep(lambda solver: replace(solver, seen=solver.seen | {self.puzzle.id}))

    def _keep(self, step: Callable[[Solver], Solver]) -> None:
        self._ledger.change(self._player.id, partial(_stepped, step))


def exercise_of(puzzle: Puzzle, name: str = "") -> Exercise:
    record, goal = read_record(puzzle.record), puzzle.goal
    seats = {LEARNER: Seat(LEARNER, name), RIVAL: host_of(puzzle).seated(RIVAL)}
    record = replace(record, seats=tuple(seats[seat.colour] for seat in record.seats))
    praise = Message("Well spotted.") if goal == PLAINEST else _PRAISE[type(goal)]
    return Exercise(record, (goal,), task_of(goal), praise)


def host_of(puzzle: Puzzle) -> Rival:
    """The rival whose level is nearest to the puzzle's rating. It only lends its face."""
    return the_cast().of_level(nearest_level(puzzle.rating))


def _stepped(step: Callable[[Solver], Solver], player: Player) -> Player:
    return player.with_part(SOLVER, step(player.part(SOLVER)))
