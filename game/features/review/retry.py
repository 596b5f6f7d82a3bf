"""A player's mistakes, each to be tried again."""

from __future__ import annotations

from functools import partial

from ...analysis.advice import Fault, second_try
from ...analysis.judgement import Judgement
from ...analysis.reasons import Reason
from ...rules import Move, Turn
from ...system.worker import Job, Worker
from .study import Study


class Retry:
    def __init__(self, study: Study, worker: Worker) -> None:
        self.study = study
        on_show = 0 if study.shows_summary else study.ply - 1
        self.moves = sorted(study.own_mistakes, key=lambda move: move < on_show)
        """The mistakes, starting from the one on show and wrapping round."""
        self.index = 0
        self.found = 0
        """How many mistakes the player has put right without being shown the answer."""
        self.is_shown = False
        self._worker = worker
        self._job: Job[Fault | Reason] | None = None

    @property
    def move(self) -> int:
        return self.moves[self.index]

    @property
    def turn(self) -> Turn:
        """The turn as it was played in the game."""
        return self.study.review.turns[self.move]

    @property
    def judgement(self) -> Judgement:
        return self.study.review.judgements[self.move]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.moves) - 1

    @property
    def is_judging(self) -> bool:
        return self._job is not None

    def attempt(self, move: Move) -> None:
        """The move must be legal."""
        task = partial(second_try, self.turn.before, self.turn.move, self.judgement, move)
        self._job = self._worker.submit(task)

    def take_verdict(self) -> Fault | Reason | None:
        """What is wrong or good about the try. It is returned once, when it has been found."""
        if self._job is None or not self._job.done:
            return None
        verdict, self._job = self._job.result_or(None), None
        self.found += isinstance(verdict, Reason) and not self.is_shown
        return verdict

    def show_answer(self) -> Move:
        self.is_shown = True
        return self.judgement.best

    def go_on(self) -> None:
        self.stop()
        self.index, self.is_shown = self.index + 1, False

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
