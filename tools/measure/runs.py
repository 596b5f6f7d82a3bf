"""Arcade runs with a bot in the player's seat: how many are cleared, and for how many points.

    python -m tools.runs COURSE LEVEL... [--runs 100] [--restart-below MARGIN] [--seed 1]

With --restart-below, the player gives a life for another try whenever a stage is about to be won
by less than that margin, and there is a life to spare.
"""

import argparse
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.analysis.moments import margin
from game.bot.levels import LEVELS
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade, StageGame, is_cleared
from game.rules import Colour, Seat
from tools.common import count, with_progress
from tools.driving.stand_in import StandIn, unsaved_profile


class Trial(NamedTuple):
    course: str
    level: float
    restart_below: int
    seed: int


def play(trial: Trial) -> tuple[bool, int]:
    """Whether the run was cleared, and its points."""
    rng = Random(trial.seed)
    arcade, player = unsaved_profile(rng).get(Arcade), StandIn(trial.level, rng)
    run = arcade.begin(Seat(Colour.RED), the_courses().by_id[trial.course])
    while not run.is_over:
        _play_stage(stage := arcade.stage_game(run), player, trial.restart_below)
        run = stage.run
    return is_cleared(run), run.points


def _play_stage(stage: StageGame, player: StandIn, restart_below: int) -> None:
    colour = stage.run.colour
    while not stage.is_finished:
        end = stage.tree.setup.turn(stage.position, move := player.move(stage)).after
        if end.winners == (colour,) and margin(end, colour) < restart_below and stage.run.lives > 1:
            stage.give_up()
            return
        stage.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play arcade runs with a bot.")
    parser.add_argument("course", choices=the_courses().by_id)
    parser.add_argument("levels", nargs="+", type=float, choices=LEVELS, metavar="LEVEL")
    parser.add_argument("--runs", type=count, default=100)
    parser.add_argument("--restart-below", type=int, default=0, metavar="MARGIN")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for level in options.levels:
        rng, runs = Random(options.seed), max(options.runs, 2)
        seeds = [rng.getrandbits(64) for _ in range(runs)]
        trials = [Trial(options.course, level, options.restart_below, seed) for seed in seeds]
        cleared, points = zip(*with_progress(play, trials), strict=True)
        print(
            f"Level {level:g} clears {sum(cleared)} of {runs} runs, "
            f"for {mean(points):,.0f} ± {1.96 * stdev(points) / runs**0.5:,.0f} points",
            flush=True,
        )


if __name__ == "__main__":
    main()
