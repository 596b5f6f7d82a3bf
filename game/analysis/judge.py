"""The service that values moves for the hint, the coach, the review and the analysis board."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from ..rules import Move, Position
from ..system.worker import Job
from .appraisal import UNKNOWN, Appraisal
from .judgement import Judgement, judgement_of
from .questions import Query, appraise

_Answer = TypeVar("_Answer")
_MOST_KEPT = 200
"""How many appraisals and other answers are kept: enough for two reviews, in about 6 MB."""
_NODES_A_SECOND = 1_000
"""The speed assumed for a job's time limit. It allows for a slow computer and a fivefold search."""


class Unanswerable(Exception):
    """The error for a question to the judge whose background job has failed.

    The worker reports why.
    """


class Judge:
    """A cache of analysed positions, which starts background searches for what it lacks.

    It keeps one appraisal of each position, and only ever deepens it.

    A question that it cannot answer yet gets None and starts the work, so ask again after
    `collect`. Work that is not `urgent` gives way to any that is. If the work fails, the question
    raises Unanswerable until `stop` is called.
    """

    def __init__(self, submit: Callable[..., Job[Any]]) -> None:
        """Make a judge that starts its work through `submit`, such as `Worker.submit`."""
        self._submit = submit
        self._known: dict[Hashable, Any] = {}
        """The finished results: each appraisal by its position, and any other by its question."""
        self._jobs: dict[Hashable, tuple[Hashable, Job[Any]]] = {}
        """The jobs under way, each with its question, under the same keys as `_known`."""
        self._failed: set[Hashable] = set()
        self._judgements: dict[Hashable, dict[Move, Judgement]] = {}
        """The verdicts on each position's moves, kept until its appraisal changes."""

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def known(self, position: Position) -> Appraisal:
        """Return the appraisal of a position as far as it has got, without starting any work."""
        appraisal: Appraisal = self._known.get(position, UNKNOWN)
        return appraisal

    def appraisal(self, question: Query, urgent: bool = False) -> Appraisal | None:
        """Return an appraisal deep enough for the question, or start the search and return None."""
        known = self.known(question.position)
        if question.is_answered_by(known):
            return known
        task = partial(appraise, question, known)
        self._ask(question.position, question, task, urgent, known.nodes / _NODES_A_SECOND)
        return None

    def judgement(self, position: Position, move: Move, urgent: bool = False) -> Judgement | None:
        """Return the verdict on a move, or start the search for it and return None."""
        if kept := self._judgements.get(position, {}).get(move):
            return kept
        if not (appraisal := self.appraisal(Query(position, move), urgent)):
            return None
        judgement = judgement_of(position, move, appraisal)
        self._judgements.setdefault(position, {})[move] = judgement
        return judgement

    def answer(
        self, task: Callable[..., _Answer], *arguments: Hashable, urgent: bool = False
    ) -> _Answer | None:
        """Return the result of a slow task such as `explain`, or start it and return None."""
        if (question := (task, arguments)) not in self._known:
            self._ask(question, question, partial(task, *arguments), urgent)
        found: _Answer | None = self._known.get(question)
        return found

    def collect(self) -> bool:
        """Store the results of the jobs that are done, and return whether there were any."""
        done = [key for key, (_, job) in self._jobs.items() if job.done]
        for key in done:
            question, job = self._jobs.pop(key)
            if (result := job.result_or(None)) is None:
                self._failed.add(question)
            else:
                self._forget(key)  # so that it counts as the newest
                self._known[key] = result
        while len(self._known) > _MOST_KEPT:
            self._forget(next(iter(self._known)))
        return bool(done)

    def stop(self) -> None:
        """Cancel every unfinished job, and forget the failures. The stored results stay."""
        self.collect()
        for _, job in self._jobs.values():
            job.cancel()
        self._jobs, self._failed = {}, set()

    def _forget(self, key: Hashable) -> None:
        self._known.pop(key, None)
        self._judgements.pop(key, None)

    def _ask(
        self,
        key: Hashable,
        question: Hashable,
        task: Callable[..., object],
        urgent: bool,
        seconds: float = 0,
    ) -> None:
        """Start a job for a question, unless one is running for its key.

        There is one job at a time for a position, so that each builds on the last. An urgent
        question replaces another that is running.
        """
        if question in self._failed:
            raise Unanswerable
        asked, job = self._jobs.get(key, (None, None))
        if job and (asked == question or job.done or not urgent):
            job.urgent |= urgent
            return
        if job:
            job.cancel()
        self._jobs[key] = question, self._submit(task, urgent, seconds)
