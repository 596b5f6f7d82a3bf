"""Looks over a human's moves as they are made, and speaks up after a blunder."""

from __future__ import annotations

from functools import partial

from ..analysis.advice import Fault, blunder
from ..rules import Turn
from ..system.worker import Job, Worker
from .game import Aid, Game


class Coach:
    """Cancel it whenever the position changes by other means."""

    def __init__(self, game: Game, worker: Worker) -> None:
        self._game = game
        self._worker = worker
        self._job: Job[Fault | None] | None = None

    @property
    def is_looking(self) -> bool:
        """Whether the game must wait for its word."""
        return self._job is not None

    def look_at(self, turn: Turn) -> None:
        """Its word, or its silence, makes the game an aided one. The last tile gets neither."""
        seat = self._game.tree.setup.seat(turn.mover)
        is_wanted = not seat.is_bot and self._game.mode.allows(Aid.COACH, seat)
        if is_wanted and not turn.after.is_over:
            self._game.take_aid()
            self._job = self._worker.submit(partial(blunder, turn.before, turn.move))

    def take_objection(self) -> Fault | None:
        """What was wrong with the last move, once, if it was a blunder."""
        if self._job is None or not self._job.done:
            return None
        job, self._job = self._job, None
        return job.result_or(None)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
