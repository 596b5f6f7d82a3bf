"""A puzzle being played, however it was chosen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ...analysis.goals import DrawGoal, ScoreGoal, StopGoal, WinGoal
from ...bot.levels import nearest_level
from ...cast import Rival, the_cast
from ...progress import Ledger, Player
from ...rules import Seat
from ...text import Message, tr
from ..exercise import LEARNER, RIVAL, Exercise, ExerciseGame, task_of
from .collection import PLAINEST, Puzzle
from .own import OwnPuzzle
from .solver import SOLVER, Solver

_PRAISE = {
    ScoreGoal: Message("Blue had no way to stop that."),
    StopGoal: Message("Blue has no way through."),
    WinGoal: Message("Blue had no way to save the game."),
    DrawGoal: Message("Blue had no way to win."),
}


class Standing(NamedTuple):
    """The text of the panel beside a puzzle, such as the player's rating and its change."""

    title: str
    value: str | date
    remarks: Sequence[str] = ()
    trend: int = 0
    """Positive if the remarks are good news, and negative if they are bad."""


class PuzzleGame(ExerciseGame):
    """A puzzle being played by one player. Subclasses choose the puzzle and count its result."""

    def __init__(self, puzzle: Puzzle, player: Player, ledger: Ledger) -> None:
        super().__init__(exercise_of(puzzle, player.name))
        self.puzzle = puzzle
        self.is_missed = False
        """Whether a wrong move or a hint has made the puzzle a miss, so that it will come back."""
        self.next_game: Callable[[], PuzzleGame] | None = None
        """A function that makes the game for the next puzzle, if one follows this."""
        self._player = player
        self._ledger = ledger

    @property
    def solver(self) -> Solver:
        """The player's puzzle progress, as it is now."""
        return self._ledger.progress.players.get(self._player.id, self._player).part(SOLVER)

    @property
    def is_own(self) -> bool:
        """Whether the puzzle comes from one of the player's own games."""
        return isinstance(self.puzzle, OwnPuzzle)

    def briefing(self) -> str:
        """Return the line under the task, which says what is at stake."""
        return tr("You are Red. Take as many tries and hints as you like.")

    def standing(self, solver: Solver) -> Standing:
        """Return the text of the panel beside the puzzle, for a player with this progress."""
        raise NotImplementedError

    def _mark_seen(self) -> None:
        """Note that the player has seen the puzzle outside Practice, so that it is never rated."""
        self._update(lambda solver: replace(solver, seen=solver.seen | {self.puzzle.id}))

    def _update(self, change: Callable[[Solver], Solver]) -> None:
        """Apply a change to the player's puzzle progress, and save it."""
        self._ledger.change(self._player.id, lambda p: p.with_part(SOLVER, change(p.part(SOLVER))))


def exercise_of(puzzle: Puzzle, name: str = "") -> Exercise:
    """Return a puzzle as an exercise, with the named player as Red and its host as Blue."""
    record, goal = puzzle.read(), puzzle.goal
    seats = {LEARNER: Seat(LEARNER, name), RIVAL: host_of(puzzle).seated(RIVAL)}
    record = replace(record, seats=tuple(seats[seat.colour] for seat in record.seats))
    praise = Message("Well spotted.") if goal == PLAINEST else _PRAISE[type(goal)]
    return Exercise(record, (goal,), task_of(goal), praise)


def host_of(puzzle: Puzzle) -> Rival:
    """Return the rival who is shown as the opponent in a puzzle: the one nearest to its level."""
    return the_cast().of_level(nearest_level(puzzle.rating))
