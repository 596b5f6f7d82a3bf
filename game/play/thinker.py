"""Gets the bots' moves for one game from the worker process."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from random import Random

from ..analysis.decided import sure_winner
from ..bot.baselines import greedy_move
from ..bot.player import choose_move
from ..cast import the_cast
from ..rules import Move, Position
from ..storage import SavedGames
from ..system.worker import Job, Worker
from .game import Game
from .lost_games import REMEMBERED, learning_rival, moves_that_lost

_WHEN_DECIDED = 0.1  # seconds of thought, as nobody wants to wait for the last tiles then


class Thinker:
    """The source of the bots' moves, which has them searched in the background and paces them.

    Cancel it whenever the position changes other than by its move.
    """

    def __init__(
        self, worker: Worker, games: SavedGames, rng: Random, now: Callable[[], float], urgent: bool
    ) -> None:
        self._worker = worker
        self._games = games
        self._rng = rng
        self.now = now
        self._urgent = urgent
        self._move: Job[Move] | None = None
        self._due: float | None = None

    @property
    def seeks_move(self) -> bool:
        return self._move is not None

    def bot_move(self, game: Game, table_ready: bool, pause: float) -> Move | None:
        """Return the move of the bot whose turn it is, or None until it is found and due.

        It is due `pause` seconds after the table is ready, so that a person can follow it. Thinking
        starts at once, while the move before is still being played out.
        """
        seat, now = game.bot_to_move, self.now()
        if seat is None or seat.level is None:
            return None
        self._move = self._move or self._think(game, seat.level, the_cast().habit(seat))
        if not table_ready:
            return None
        if self._due is None:
            self._due = now if sure_winner(game.position) else now + pause
        if now < self._due or not self._move.done:
            return None
        move = game.mode.scripted_move(game) or self._move.result_or(None)
        move = move or greedy_move(game.position, self._rng)
        self.cancel()
        return move

    def hurry(self) -> None:
        if self._move:
            self._due = 0

    def cancel(self) -> None:
        if self._move:
            self._move.cancel()
        self._move = self._due = None

    @cached_property
    def _earlier_games(self) -> list[Path]:
        return self._games.latest_finished(REMEMBERED)

    def _think(self, game: Game, level: float, habit: str) -> Job[Move]:
        seed = self._rng.getrandbits(32)
        seconds = _WHEN_DECIDED if sure_winner(game.position) else None
        earlier = self._earlier_games if learning_rival(game.tree.setup) else []
        choose = partial(
            choose_move,
            level=level,
            seed=seed,
            seconds=seconds,
            habit=habit,
            set_opening=game.has_set_opening,
        )
        return self._worker.submit(
            partial(_rivals_move, choose, game.position, earlier), self._urgent
        )


def _rivals_move(
    choose: Callable[..., Move],
    position: Position,
    earlier_games: Sequence[Path],
    cancelled: Callable[[], bool],
) -> Move:
    """Choose a move on the worker, which reads the earlier games so that no frame waits for it."""
    lost_with = moves_that_lost(position, earlier_games)
    return choose(position, cancelled=cancelled, lost_with=lost_with)
