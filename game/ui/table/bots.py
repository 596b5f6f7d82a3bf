"""A bot's turn: it thinks on the worker, and moves at a pace that a person can follow."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...bot.player import choose_move
from ...bot.worker import Job
from ...rules import Move
from ...timeline import Timeline

if TYPE_CHECKING:
    from ..app import App


class BotTurn:
    def __init__(self, app: App, pause: float, urgent: bool = True) -> None:
        self._app = app
        self._pause = pause
        self._urgent = urgent
        self._job: Job[Move] | None = None
        self._due: float | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def poll(self, timeline: Timeline, table_ready: bool) -> Move | None:
        """The move of the bot whose turn it is, once it is found and may be shown.

        Thinking starts at once, while the move before is still being played out.
        """
        seat, now = timeline.seat_to_move, self._app.clock.now()
        if seat is None or seat.level is None:
            return None
        if self._job is None:
            seed = self._app.rng.getrandbits(32)
            task = partial(choose_move, timeline.position, seat.level, seed)
            self._job = self._app.worker.submit(task, self._urgent)
        if not table_ready:
            return None
        if self._due is None:
            self._due = now + self._pause / self._app.pace
        if now < self._due or not self._job.done:
            return None
        move = self._job.result()
        self.cancel()
        return move

    def hurry(self) -> None:
        if self._job:
            self._due = 0

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._due = None, None
