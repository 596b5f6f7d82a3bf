"""The analysis of one game, which fills in from jobs on the worker."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ..bot.worker import Job, Worker
from ..rules import Record, Turn
from .judgement import Judgement, costliest, judge


class GameAnalysis:
    """It can be stopped and started again, and keeps what it has found. Moves count from 0."""

    def __init__(self, record: Record, turns: Sequence[Turn], worker: Worker) -> None:
        self.record = record
        self._worker = worker
        self.turns = turns
        self.judgements: list[Judgement | None] = [None] * len(self.turns)
        self.mistakes: list[int] = []
        self._jobs: dict[int, Job[Judgement]] = {}

    @property
    def judged(self) -> int:
        return len(self.turns) - self.judgements.count(None)

    @property
    def is_complete(self) -> bool:
        return self.judged == len(self.turns)

    @property
    def turning_point(self) -> int | None:
        """Of the marked mistakes by those who did not win, the one that lost most for good."""
        if not (self.is_complete and self.mistakes):
            return None
        winners = self.turns[-1].after.winners
        losing = (index for index in self.mistakes if self.turns[index].mover not in winners)
        return max(losing, key=self._chances_lost, default=None)

    def start(self) -> None:
        self._jobs = {
            index: self._worker.submit(partial(judge, turn.before, turn.move), urgent=False)
            for index, turn in enumerate(self.turns)
            if self.judgements[index] is None
        }

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def collect(self) -> bool:
        """Take in the jobs that are done, and say whether there were any."""
        done = [index for index, job in self._jobs.items() if job.done]
        for index in done:
            self.judgements[index] = self._jobs.pop(index).result()
        if done:
            self.mistakes = costliest(self.turns, self.judgements)
        return bool(done)

    def _chances_lost(self, index: int) -> float:
        turn = self.turns[index]
        seat = turn.before.colours.index(turn.mover)
        chances = [each.chances[seat] for each in self.judgements if each]
        return chances[max(index - 1, 0)] - max(chances[index:])
