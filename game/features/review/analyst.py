"""Works a review out on the worker, and keeps it for next time."""

from __future__ import annotations

from ...analysis.agenda import Agenda, Finding
from ...analysis.review import Review
from ...system.worker import Job, Worker
from . import codec
from .cache import Cache
from .notebook import Notebook


class Analyst:
    """It can be stopped and started again, and loses nothing by that."""

    def __init__(
        self, review: Review, worker: Worker, cache: Cache, notebook: Notebook | None
    ) -> None:
        """A game from elsewhere has no `notebook`, as its mistakes are nobody's here."""
        self.review = review
        self.agenda = Agenda(review)
        self._notebook = notebook
        self._worker = worker
        self._cache = cache
        self._key = codec.key_of(review.record)
        self._jobs: dict[int, Job[Finding]] = {}
        self._has_news = False
        if kept := cache.read(self._key):
            codec.restore(self.review, kept)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs or (self._notebook and self._notebook.is_busy))

    def start(self) -> None:
        steps = self.agenda.steps()
        self._jobs = {move: self._worker.submit(task, urgent=False) for move, task in steps}

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}
        if self._has_news and not self.review.failed:
            self._has_news = False
            self._cache.write(self._key, codec.to_bytes(self.review))

    def attend_to(self, move: int) -> None:
        """The player is looking at a move, so its reason is wanted before the others."""
        if self.review.is_judged:
            for each, job in self._jobs.items():
                job.urgent = each == move

    def collect(self) -> bool:
        """Take in the jobs that are done, and say whether there were any."""
        done = [move for move, job in self._jobs.items() if job.done]
        for move in done:
            self.agenda.take(move, self._jobs.pop(move).result_or(None))
            self._has_news = True
        if done and not self._jobs:
            self.start()
            if not self._jobs:
                self.stop()
        if self._notebook:
            self._notebook.keep_up()
        return bool(done)
