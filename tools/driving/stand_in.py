"""A bot that plays for the human, in games and arcade runs with no window."""

from __future__ import annotations

from math import inf
from pathlib import Path
from random import Random

from game.app.features import FEATURES
from game.bot.player import choose_move
from game.cast import the_cast
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import Run
from game.play import Game
from game.play.profile import Profile
from game.rules import Move
from game.storage import Store


def unsaved_profile(rng: Random) -> Profile:
    """Return an empty profile, as at a first launch, that writes nothing to disk."""
    return Profile(Store(Path(__file__, "nowhere"), read_only=True), rng, FEATURES.values())


class StandIn:
    """A bot that makes the human's moves, and the rivals' too.

    There is no time limit, so a seed gives the same game on any machine.
    """

    def __init__(self, level: float, rng: Random, habit: str = "") -> None:
        self.level, self.habit = level, habit
        self._rng = rng

    def move(self, game: Game) -> Move:
        """Return the next move, at the rival's level if a bot is to move, and else at its own."""
        bot, seed = game.bot_to_move, self._rng.getrandbits(64)
        if bot and bot.level:
            return choose_move(game.position, bot.level, seed, inf, habit=the_cast().habit(bot))
        return choose_move(game.position, self.level, seed, inf, habit=self.habit)

    def play(self, game: Game, tiles: int = 99) -> None:
        """Play on until the game ends, or so many tiles are down."""
        while not game.is_finished and game.tree.ply < tiles:
            game.play(self.move(game))

    def play_run(self, arcade: Arcade, run: Run, stages: int = 99) -> Run:
        """Play an arcade run until it ends or so many stages are cleared, and return the run."""
        while not run.is_over and len(run.cleared) < stages:
            self.play(stage := arcade.stage_game(run))
            run = stage.run
        return run
