"""Plays arcade runs with a bot, and prints how many it clears and how each stage goes.

    python -m tools.measure.runs COURSE LEVEL... [--runs 100] [--restart-below MARGIN] [--seed 1]

With --restart-below, the player gives a life for another try whenever a stage is about to be won
by less than that margin, and there is a life to spare.
"""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.analysis.moments import margin
from game.bot.levels import LEVELS
from game.features.arcade.courses import Course, the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import is_cleared
from game.features.arcade.stage_game import StageGame
from game.features.arcade.stars import MOST_STARS
from game.rules import Colour, Seat
from tools.common import count, with_progress
from tools.driving.stand_in import StandIn, unsaved_profile


class Trial(NamedTuple):
    course: str
    level: float
    restart_below: int
    seed: int


class Try(NamedTuple):
    """One try at a stage."""

    number: int
    """The stage's number, from 1."""
    stars: int
    """The stars earned: 0 for a loss, and 1 for a draw."""


class Played(NamedTuple):
    is_cleared: bool
    points: int
    tries: list[Try]


def play(trial: Trial) -> Played:
    rng, tries = Random(trial.seed), []
    arcade, player = unsaved_profile(rng).get(Arcade), StandIn(trial.level, rng)
    run = arcade.begin(Seat(Colour.RED), the_courses().by_id[trial.course])
    while not run.is_over:
        _play_stage(stage := arcade.stage_game(run), player, trial.restart_below)
        tries.append(Try(stage.number, stage.stars if stage.is_cleared else 0))
        run = stage.run
    return Played(is_cleared(run), run.points, tries)


def _play_stage(stage: StageGame, player: StandIn, restart_below: int) -> None:
    colour = stage.run.colour
    while not stage.is_finished:
        end = stage.tree.setup.turn(stage.position, move := player.move(stage)).after
        if end.winners == (colour,) and margin(end, colour) < restart_below and stage.run.lives > 1:
            stage.give_up()
            return
        stage.play(move)


def _report(course: Course, level: float, runs: Sequence[Played]) -> Iterator[str]:
    cleared, points = [run for run in runs if run.is_cleared], [run.points for run in runs]
    tries = [each for run in runs for each in run.tries]
    yield (
        f"Level {level:g} clears {len(cleared)} of {len(runs)} runs, "
        f"for {mean(points):,.0f} ± {1.96 * stdev(points) / len(runs) ** 0.5:,.0f} points"
    )
    for number, stage in enumerate(course.stages, 1):
        if stars := [each.stars for each in tries if each.number == number]:
            won, drawn = mean(each > 1 for each in stars), mean(each == 1 for each in stars)
            best = mean(each == MOST_STARS for each in stars)
            yield (
                f"  {number}. {stage.twist.value:<13} {len(stars):>4} tries: won {won:4.0%}, "
                f"drawn {drawn:3.0%}, all stars {best:4.0%}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play arcade runs with a bot.")
    parser.add_argument("course", choices=the_courses().by_id)
    parser.add_argument("levels", nargs="+", type=float, choices=LEVELS, metavar="LEVEL")
    parser.add_argument("--runs", type=count, default=100)
    parser.add_argument("--restart-below", type=int, default=0, metavar="MARGIN")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for level in options.levels:
        rng = Random(options.seed)
        seeds = [rng.getrandbits(64) for _ in range(max(options.runs, 2))]
        trials = [Trial(options.course, level, options.restart_below, seed) for seed in seeds]
        runs = [*with_progress(play, trials)]
        print(*_report(the_courses().by_id[options.course], level, runs), sep="\n", flush=True)


if __name__ == "__main__":
    main()
