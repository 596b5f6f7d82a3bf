"""An exercise being played: each try is judged, and a wrong one is taken back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ...play.game import Game, Mode
from ...rules import Move, Seat, Turn
from ...system.worker import Job, Worker
from .exercise import Exercise
from .outcome import Outcome

_Answer = TypeVar("_Answer")


class ExerciseGame(Game):
    """A lesson or a puzzle being played. It is never saved."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.record, Mode(), taken_over=len(exercise.record.moves))
        self.exercise = exercise
        self.is_solved = False
        self.checkpoint = self.taken_over
        """The ply to which a wrong move is taken back: after the last right move and its reply."""

    @property
    def human_to_move(self) -> Seat | None:
        """The learner's seat while a try is awaited, or else None."""
        return super().human_to_move if self.tree.ply == self.checkpoint else None

    @property
    def turns(self) -> list[Turn]:
        """The turns of both players since the exercise began."""
        return self.tree.turns[self.taken_over :]

    @property
    def moves(self) -> list[Move]:
        """The moves of both players since the exercise began."""
        return [turn.move for turn in self.turns]

    def attempt(self, move: Move, worker: Worker) -> Job[Outcome]:
        """Play the learner's legal move, and return a job that judges it for `conclude`."""
        judging = partial(self.exercise.judge, move, self.moves)
        self.play(move)
        return worker.submit(partial(_run, judging))

    def conclude(self, outcome: Outcome) -> None:
        """Play the moves that follow a judged try, and count the try if it passed or failed."""
        for turn in outcome.turns[1:]:
            self.play(turn.move)
        if outcome.goes_on:
            self.checkpoint = self.tree.ply
        else:
            self.is_solved = outcome.met
            self._count_try()

    def take_back(self) -> None:
        """Undo a wrong try and the moves that followed it."""
        self.tree.go_to(self.checkpoint)

    def hint(self, worker: Worker) -> Job[Move]:
        """Return a job that finds a right move in the current position."""
        return worker.submit(partial(_run, partial(self.exercise.hint, self.moves)))

    def _count_try(self) -> None:
        """Record a finished try in the player's progress. By default nothing is recorded."""


def _run(work: Callable[[], _Answer], cancelled: Callable[[], bool]) -> _Answer:
    """Do the work as a worker's task. It is too short to be worth cancelling."""
    return work()
