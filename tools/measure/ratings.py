"""Whether a player can raise their rating by choosing the seat, or by giving games up.

    python -m tools.measure.ratings [--players 8] [--games 150] [--seed 1] [--quick]
    [--habit NAME] LEVELS

A bot of each level sits in the player's seat, from a first launch, against Pick for me. It prints
the mean rating after the first 30 games, with its 95% margin of error between the players.
"""

import argparse
from enum import Enum
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.bot.board import Board
from game.features.free_play.mode import FreePlay
from game.play import Game
from tools.common import count, with_progress
from tools.driving.stand_in import StandIn, unsaved_profile

_SETTLING = 30  # games
_HOPELESS = 2  # hexagons


class Habit(Enum):
    FAIR = "alternates, and plays every game out"
    SECOND = "always goes second"
    QUITS = "restarts whenever behind on the score"
    FORESEES = "restarts whenever the network expects a loss by two"


class Trial(NamedTuple):
    level: float
    habit: Habit
    quick: bool
    games: int
    seed: int


def gives_up(game: Game, habit: Habit) -> bool:
    """Asked on each of the player's turns, also in the opening, where it is free."""
    position, seat = game.position, game.human_to_move
    if not (seat and position.table):
        return False
    if habit is Habit.FORESEES:
        board = Board(position)
        return board.promise(board.options(board.root)[0]) <= -_HOPELESS
    is_behind = position.score(seat.colour).total < max(score.total for score in position.scores)
    return habit is Habit.QUITS and is_behind


def mean_rating(trial: Trial) -> float:
    profile, player = (
        unsaved_profile(Random(trial.seed)),
        StandIn(trial.level, Random(trial.seed + 1)),
    )
    free_play = profile.get(FreePlay)
    while (played := profile.ledger.progress.player("").tally.games) < trial.games:
        starter = 1 if trial.habit is Habit.SECOND else played % 2
        profile.settings.change(starter=starter, quick=trial.quick)
        game = free_play.new_game()
        while not (game.is_finished or gives_up(game, trial.habit)):
            game.play(player.move(game))
        free_play.give_up(game)
    return fmean(profile.ledger.progress.player("").ratings[_SETTLING:])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what moves a rating.")
    parser.add_argument("levels", type=float, nargs="+", metavar="LEVEL")
    parser.add_argument("--players", type=count, default=8)
    parser.add_argument("--games", type=count, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--habit", action="append", choices=[each.name.lower() for each in Habit])
    options = parser.parse_args()
    if options.players < 2 or options.games <= _SETTLING:
        parser.error(f"it needs two players, and more than {_SETTLING} games")
    rng = Random(options.seed)
    for level in options.levels:
        for habit in [Habit[name.upper()] for name in options.habit or ()] or Habit:
            trials = [
                Trial(level, habit, options.quick, options.games, rng.getrandbits(64))
                for _ in range(options.players)
            ]
            found = [*with_progress(mean_rating, trials)]
            error = 1.96 * stdev(found) / sqrt(len(found))
            print(f"Level {level:g}, {habit.value}: {fmean(found):.0f} ± {error:.0f}", flush=True)


if __name__ == "__main__":
    main()
