"""Writes a review's marks into the progress of the players who made them."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from functools import partial

from ...analysis.goals import Goal
from ...analysis.review import Review
from ...analysis.tasks import goal_missed
from ...progress import Ledger, Player
from ...progress.mistakes import MISTAKES, Mistake, with_mistakes
from ...rules import Record, write_record
from ...system.worker import Job, Worker
from ..exercise import for_the_learner


class Notebook:
    def __init__(self, review: Review, worker: Worker, ledger: Ledger) -> None:
        self._review = review
        self._worker = worker
        self._ledger = ledger
        self._jobs: dict[int, Job[Goal | None]] = {}
        self._seen: set[int] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def keep_up(self) -> None:
        """Look for a puzzle in each mark that has its reason, and write down what is found."""
        for move in sorted(self._review.explanations.keys() - self._seen):
            self._seen.add(move)
            if self._is_new(move):
                turn, judgement = self._review.turns[move], self._review.judgements[move]
                task = partial(goal_missed, turn.before, turn.move, judgement)
                self._jobs[move] = self._worker.submit(task, urgent=False)
        for move in [move for move, job in self._jobs.items() if job.done]:
            goal = self._jobs.pop(move).result_or(None)
            if move in self._review.explanations:  # or a deeper look has overturned the mark
                self._write(move, goal)

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._seen -= self._jobs.keys()
        self._jobs = {}

    def _is_new(self, move: int) -> bool:
        if not (player := self._player(move)) or move not in self._review.marks:
            return False
        return self._id(move) not in {mistake.id for mistake in player.part(MISTAKES)}

    def _write(self, move: int, goal: Goal | None) -> None:
        reason = self._review.reason(move)
        mistake = Mistake(self._id(move), reason.kind.value if reason else "")
        if goal:
            mistake = replace(mistake, record=write_record(self._puzzle(move)), goal=str(goal))
        if player := self._player(move):
            self._ledger.change(player.id, partial(with_mistakes, (mistake,)))

    def _player(self, move: int) -> Player | None:
        record = self._review.record
        return self._ledger.progress.player_in(record, record.seat(self._review.turns[move].mover))

    def _puzzle(self, move: int) -> Record:
        return for_the_learner(self._review.record.up_to(move))

    def _id(self, move: int) -> str:
        moves = " ".join(map(str, self._review.record.moves[: move + 1]))
        return hashlib.sha256(moves.encode()).hexdigest()[:12]
