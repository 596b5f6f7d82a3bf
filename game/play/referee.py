"""Notices when a game is decided, so that the players can be spared the rest."""

from __future__ import annotations

from functools import partial

from ..analysis.decided import can_force_a_win, sure_winner
from ..analysis.moments import margin
from ..bot.player import solves
from ..rules import Colour, Turn
from ..system.worker import Job, Worker
from .game import Game

_WORTH_SPARING = 4  # tiles
_NODES = 1_000  # no more than any level that solves endings has for its own move


class Referee:
    """A watcher that names the player who may as well resign, once a game is decided.

    It does so once in a game. Cancel it whenever the position changes other than by a move.
    """

    def __init__(self, game: Game, worker: Worker) -> None:
        self._game = game
        self._worker = worker
        self._loser: Colour | None = None
        self._proof: Job[bool] | None = None
        self._has_spoken = False

    @property
    def is_looking(self) -> bool:
        return self._proof is not None and not self._proof.done

    def look_at(self, turn: Turn) -> None:
        """Start checking whether this turn has decided the game.

        A forced win counts only for a bot that solves endings, as any other player may err.
        """
        game, after = self._game, turn.after
        is_open = not (after.is_over or sure_winner(turn.before))
        if self._has_spoken or not (is_open and game.can_resign):
            return
        if after.tiles_left < _WORTH_SPARING:
            return
        winner, level = sure_winner(after), game.tree.setup.seat(turn.mover).level
        if not winner and level and solves(after, level) and margin(after, turn.mover) > 0:
            winner = turn.mover
            self._proof = self._worker.submit(partial(can_force_a_win, after, winner, _NODES))
        loser = winner and after.turn_order_after(winner)[0]
        self._loser = loser if loser in game.humans or game.mode.bots_resign else None

    def take_loser(self) -> Colour | None:
        """Return the player who may as well resign, if the last turn decided the game, or None.

        It returns a player only once.
        """
        if self.is_looking:
            return None
        loser = self._loser if self._proof is None or self._proof.result_or(False) else None
        self._has_spoken |= loser is not None
        self.cancel()
        return loser

    def cancel(self) -> None:
        if self._proof:
            self._proof.cancel()
        self._loser = self._proof = None
