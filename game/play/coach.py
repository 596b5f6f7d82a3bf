"""Looks over a human's moves as they are made, and speaks up after a blunder."""

from __future__ import annotations

from functools import partial

from ..analysis.advice import Fault, blunder
from ..rules import Turn
from ..storage import SettingsFile
from ..system.worker import Job, Worker
from .game import Aid, Game


class Coach:
    """Cancel it whenever the position changes by other means."""

    def __init__(self, game: Game, worker: Worker, settings: SettingsFile) -> None:
        self._game = game
        self._worker = worker
        self._settings = settings
        self._job: Job[Fault | None] | None = None
        self._has_come = False

    @property
    def is_looking(self) -> bool:
        """Whether the game must wait for its word."""
        return self._job is not None

    def attend(self) -> bool:
        """A human is to move. Say whether the coach is there, which makes the game an aided one."""
        if self._is_wanted and not self._has_come:
            self._has_come = True
            self._game.take_aid()
        return self._is_wanted

    def look_at(self, turn: Turn) -> None:
        """The last tile of a game cannot be taken back."""
        is_humans = not self._game.tree.setup.seat(turn.mover).is_bot
        if self._is_wanted and is_humans and not turn.after.is_over:
            self._job = self._worker.submit(partial(blunder, turn.before, turn.move))

    def take_objection(self) -> Fault | None:
        """What was wrong with the last move, once, if it was a blunder."""
        if self._job is None or not self._job.done:
            return None
        job, self._job = self._job, None
        return job.result()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    @property
    def _is_wanted(self) -> bool:
        return self._settings.current.coach and Aid.COACH in self._game.mode.aids
