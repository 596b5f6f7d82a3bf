"""Mine puzzles from games between bots, until there are enough for each goal.

python -m tools.puzzles.mine [--seed 1] [--scale 1] [--file assets/puzzles.jsonl]

The puzzles in the file stay as they are, and new ones go below them. A seed repeats the result.
A whole set takes about twenty minutes.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from math import inf
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.analysis.goals import Goal, ScoreGoal, StopGoal, WinGoal
from game.analysis.proof import Proof
from game.bot.cores import on_all_cores
from game.bot.player import choose_move
from game.features.exercise import LEARNER, RIVAL
from game.features.puzzles.collection import FILE, Puzzle, load_puzzles
from game.play import GameTree
from game.rules import Record, Seat, deal, read_record, write_record

from ..common import shape_of, show_progress
from .quality import solutions_if_good
from .solving import Trial


class Quota(NamedTuple):
    """How many puzzles are wanted for one goal, and the limits that they must meet."""

    puzzles: int
    tiles: range
    """How many tiles may be on the table."""
    easiest: int
    """The lowest rating. Below it, bots meet the goal by accident, as they are not told it."""
    hardest: int = 2600
    """The highest rating. Above it, bots fail only because they prefer another good plan."""


QUOTAS: dict[Goal, Quota] = {
    ScoreGoal(1, 1): Quota(180, range(5, 15), 0, 1250),
    StopGoal(1): Quota(190, range(5, 19), 0, 1900),
    ScoreGoal(1, 2): Quota(250, range(4, 25), 1150),
    ScoreGoal(2, 2): Quota(80, range(5, 23), 0),
    StopGoal(2): Quota(160, range(6, 27), 1450),
    ScoreGoal(2, 3): Quota(170, range(5, 27), 1450),
    WinGoal(): Quota(70, range(44, 48), 1450),
}
_LEVELS = (3, 4, 5, 6)
_HABITS = ("", "", "hoards_solid")  # or hardly a puzzle would have a solid in hand
_GAMES = 100_000
_RATING_PER_TILE, _NO_LONGER_EASY = 80, 1400
"""The size limit of an easy puzzle: below the second rating, one tile for each 80 points.

A bot takes in a large table as easily as a small one, but a beginner does not.
"""


def from_one_game(goal: Goal, seed: int, number: int) -> Puzzle | None:
    """Play one seeded game, and return a puzzle from it, if it has one for this goal.

    Taking only one keeps two puzzles from being the same table a few tiles apart.
    """
    rng, (_, tiles, easiest, hardest) = Random(f"{seed} {goal} {number}"), QUOTAS[goal]
    game = GameTree(deal([*map(Seat, rng.sample([LEARNER, RIVAL], 2))], rng))
    level, habit = rng.choice(_LEVELS), rng.choice(_HABITS)
    while game.ply < tiles[-1] and not game.position.is_over:
        game.play(choose_move(game.position, level, rng.getrandbits(64), inf, habit=habit))
    for turn in rng.sample(game.line, game.ply):
        position = turn.after
        if len(position.table) not in tiles or position.mover is not LEARNER:
            continue
        if solutions := solutions_if_good(position, goal):
            rating = Trial(Proof.of(position, [goal])).rating(rng)
            for_its_size = min(len(position.table) * _RATING_PER_TILE, _NO_LONGER_EASY)
            if max(easiest, for_its_size) <= rating <= hardest:
                record = _written(game.up_to(len(position.table)))
                name = sha256(f"{record}{goal}".encode()).hexdigest()[:8]
                return Puzzle(name, record, goal, tuple(sorted(map(str, solutions))), rating)
    return None


def mine(known: tuple[Puzzle, ...], seed: int, scale: float) -> Iterator[Puzzle]:
    """Yield new puzzles until each goal has its quota, with no table twice."""
    shapes = {shape_of(read_record(puzzle.record).position()) for puzzle in known}
    for goal, quota in QUOTAS.items():
        found, wanted = sum(each.goal == goal for each in known), round(quota.puzzles * scale)
        if found >= wanted:
            continue
        results = on_all_cores(partial(from_one_game, goal, seed), range(_GAMES))
        for games, puzzle in enumerate(results, 1):
            if puzzle and (shape := shape_of(read_record(puzzle.record).position())) not in shapes:
                shapes.add(shape)
                show_progress(found := found + 1, wanted)
                yield puzzle
            if found == wanted:
                print(f"{goal}: {found}, after {games} games", flush=True)
                break


def _written(record: Record) -> str:
    """Return a record's text with all its moves on one line, which is shorter in JSON."""
    return write_record(record.up_to(0)) + " ".join(map(str, record.moves)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Mine puzzles from games between bots.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="a factor of each goal's number")
    parser.add_argument("--file", type=Path, default=FILE)
    options = parser.parse_args()
    known = load_puzzles(options.file) if options.file.exists() else ()
    new = sorted(mine(known, options.seed, options.scale), key=lambda puzzle: puzzle.id)
    lines = (f"{puzzle.as_json()}\n" for puzzle in (*known, *new))
    options.file.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
