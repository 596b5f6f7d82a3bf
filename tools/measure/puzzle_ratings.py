"""How well the ratings sort the puzzles, and how soon a move is answered.

python -m tools.measure.puzzle_ratings [--level 3] [--trials 10] [--seed 2]
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from random import Random
from statistics import fmean, median, quantiles

from game.analysis.proof import Proof
from game.bot.levels import LEVELS
from game.bot.player import choose_move, warm_up
from game.features.exercise import ExerciseMode
from game.features.puzzles.collection import Puzzle, the_puzzles
from game.features.puzzles.daily import daily_puzzle
from game.features.puzzles.mode import exercise_of
from game.rules import read_record
from game.system.worker import Worker
from tools.common import count, show_progress, with_progress
from tools.puzzles.solving import Trial

_BANDS = 5
_CASUAL_LEVELS = (2, 3, 4)


def shares_solved(level: float, trials: int, seed: int, puzzle: Puzzle) -> tuple[float, float]:
    """Of the whole puzzle, and of its first move alone."""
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


def report_dailies(trials: int, seed: int) -> None:
    """How many of the Dailies the lower levels solve at the first try."""
    for weekday in range(1, 8):
        days = [date.fromisocalendar(2027, week, weekday) for week in range(1, 41)]
        puzzles, shares = [daily_puzzle(the_puzzles(), day) for day in days], []
        for level in _CASUAL_LEVELS:
            solved = with_progress(partial(shares_solved, level, trials, seed), puzzles)
            shares.append(f"level {level:g} solves {fmean(whole for whole, _ in solved):.0%}")
        ratings = sorted(puzzle.rating for puzzle in puzzles)
        print(f"{days[0]:%A}s, rated {ratings[0]} to {ratings[-1]}:", ", ".join(shares), flush=True)


def reply_times(puzzle: Puzzle, worker: Worker) -> Iterator[float]:
    """From laying a tile to knowing all that follows, for every move at each step of the hint."""
    mode = ExerciseMode(exercise_of(puzzle))
    game = mode.start()
    while True:
        for move in game.position.legal_moves:
            began = time.perf_counter()
            mode.attempt(game, move, worker)
            worker.wait(60)
            yield time.perf_counter() - began
            mode.take_back(game)
        hint = mode.hint(game, worker)
        worker.wait(60)
        judging = mode.attempt(game, hint.result(), worker)
        worker.wait(60)
        if judging.result().met:
            return
        mode.conclude(game, judging.result())


def report_replies(puzzles: Sequence[Puzzle]) -> None:
    times: list[float] = []
    with closing(Worker(lambda: None, warm_up)) as worker:
        next(reply_times(puzzles[0], worker))  # in the game, the title's demo has started it
        for done, puzzle in enumerate(puzzles, 1):
            times += reply_times(puzzle, worker)
            show_progress(done, len(puzzles))
    middle, high = median(times), quantiles(times, n=100)[-1]
    print(f"{len(times):,} replies take {middle:.3f} s; 99%: {high:.3f} s; all: {max(times):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the shipped puzzles.")
    parser.add_argument("--level", type=float, choices=LEVELS, default=3)
    parser.add_argument("--trials", type=count, default=10)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    report_ratings(the_puzzles(), options.level, options.trials, options.seed)
    report_dailies(options.trials, options.seed)
    report_replies(the_puzzles())
