"""Measures how often a bot solves the puzzles, for each fifth of them by rating.

python -m tools.measure.puzzle_ratings [--level 3] [--trials 10] [--seed 2]
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from game.analysis.proof import Proof
from game.bot.levels import LEVELS
from game.bot.player import choose_move
from game.features.puzzles.collection import Puzzle, the_puzzles
from game.rules import read_record
from tools.common import count, with_progress
from tools.puzzles.solving import Trial

_BANDS = 5


def shares_solved(level: float, trials: int, seed: int, puzzle: Puzzle) -> tuple[float, float]:
    """Return the shares of tries in which a level solves the puzzle, and finds its first move."""
    position, rng = read_record(puzzle.record).position(), Random(f"{seed} {puzzle.id}")
    trial = Trial(Proof.of(position, [puzzle.goal]))
    firsts = (choose_move(position, level, rng.getrandbits(64)) for _ in range(trials))
    return (
        fmean(trial.is_solved_by(level, rng) for _ in range(trials)),
        fmean(str(move) in puzzle.solutions for move in firsts),
    )


def report_ratings(puzzles: Sequence[Puzzle], level: float, trials: int, seed: int) -> None:
    ranked, size = sorted(puzzles, key=lambda puzzle: puzzle.rating), len(puzzles) // _BANDS
    shares = [*with_progress(partial(shares_solved, level, trials, seed), ranked)]
    for start in range(0, _BANDS * size, size):
        whole, first = map(fmean, zip(*shares[start : start + size], strict=True))
        ratings = f"{ranked[start].rating} to {ranked[start + size - 1].rating}"
        print(f"rated {ratings}: level {level:g} solves {whole:.1%}, first move {first:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the shipped puzzles.")
    parser.add_argument("--level", type=float, choices=LEVELS, default=3)
    parser.add_argument("--trials", type=count, default=10)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    report_ratings(the_puzzles(), options.level, options.trials, options.seed)


if __name__ == "__main__":
    main()
