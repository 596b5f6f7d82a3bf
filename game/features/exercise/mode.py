"""An exercise as a game, in which the tries are branches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ...play import Aid, Game, Mode
from ...rules import Move, Turn
from ...system.worker import Job, Worker
from .exercise import Exercise
from .outcome import Outcome

Answer = TypeVar("Answer")


class ExerciseMode(Mode):
    aids = frozenset([Aid.HINT])

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._start = len(exercise.record.moves)
        self._step = self._start
        """The ply after the last right move and its answer."""

    def start(self) -> Game:
        self._step = self._start
        return Game(self.exercise.record, self)

    def awaits_move(self, game: Game) -> bool:
        return game.tree.ply == self._step

    def turns(self, game: Game) -> list[Turn]:
        """The turns since the exercise began."""
        return game.tree.turns[self._start :]

    def attempt(self, game: Game, move: Move, worker: Worker) -> Job[Outcome]:
        """Play a legal move at once, and have it judged. The outcome is for `conclude`."""
        judging = partial(self.exercise.judge, move, self._played(game))
        game.play(move)
        return self._ask(worker, judging)

    def conclude(self, game: Game, outcome: Outcome) -> None:
        """Play what follows the learner's move."""
        for turn in outcome.turns[1:]:
            game.play(turn.move)
        if outcome.goes_on:
            self._step = game.tree.ply

    def take_back(self, game: Game) -> None:
        game.tree.go_to(self._step)

    def hint(self, game: Game, worker: Worker) -> Job[Move]:
        return self._ask(worker, partial(self.exercise.hint, self._played(game)))

    def _ask(self, worker: Worker, work: Callable[[], Answer]) -> Job[Answer]:
        """Have the worker do a proof. Other work is done here, as the worker is slow to start."""
        task = partial(_think, work)
        return worker.submit(task) if self.exercise.to_force else worker.do_at_once(task)

    def _played(self, game: Game) -> list[Move]:
        return [turn.move for turn in self.turns(game)]


def _think(work: Callable[[], Answer], cancelled: Callable[[], bool]) -> Answer:
    """Do the work as a worker's task. It is too short to be worth cancelling."""
    return work()
