"""Whether the review finds a mistake planted in a strong game, and none where there is none.

    python -m tools.planted_mistakes [--games 20] [--players 2] [--variant original] [--seed 1]

The top level plays itself, and that game is reviewed. Then one move is replaced by the most
tempting one that a deep search finds two hexagons worse, and the game is finished and reviewed
again.
"""

import argparse
import time
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from game.analysis.judgement import NODES, costliest, judge
from game.bot.board import Board
from game.bot.levels import TOP_LEVEL
from game.rules import Move, Position, Record, Variant

from .measuring import count, new_deal, played_on, with_progress

_SECONDS = 0.2
_COST = 2
_DEEP_NODES = 10 * NODES
_QUICK_NODES = NODES // 16
_SUSPECT = 1.7
"""The cost at a quick look from which a move is worth a deep search."""


class Review(NamedTuple):
    marks: list[int]
    seconds: float
    """Of one core, so that a busy machine does not count against it."""


class Trial(NamedTuple):
    sound: Review
    spoilt: Review
    planted: int
    cost: float


def review(record: Record) -> Review:
    start, turns = time.process_time(), record.replay()
    marks = costliest(turns, [judge(turn.before, turn.move) for turn in turns])
    return Review(marks, time.process_time() - start)


def mistake_in(position: Position) -> tuple[Move, float] | None:
    """The best-looking move that is bad enough, and its cost."""
    board = Board(position)
    for move in map(board.decode, board.options(board.root)):
        if judge(position, move, nodes=_QUICK_NODES).cost >= _SUSPECT:
            cost = judge(position, move, nodes=_DEEP_NODES).cost
            if cost >= _COST:
                return move, cost
    return None


def trial(players: int, variant: Variant, seed: int) -> Trial:
    rng = Random(seed)
    while True:
        sound = played_on(new_deal(rng, players, variant), TOP_LEVEL, rng, _SECONDS)
        turns = sound.replay()
        for index in rng.sample(range(len(turns)), len(turns)):
            if mistake := mistake_in(turns[index].before):
                move, cost = mistake
                begun = replace(sound, moves=(*sound.moves[:index], move))
                spoilt = played_on(begun, TOP_LEVEL, rng, _SECONDS)
                return Trial(review(sound), review(spoilt), index, cost)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review on planted mistakes.")
    parser.add_argument("--games", type=count, default=20)
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--variant", choices=[each.value for each in Variant], default="original")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    seeds = [rng.getrandbits(64) for _ in range(options.games)]
    trials = list(with_progress(partial(trial, options.players, Variant(options.variant)), seeds))
    found = sum(each.planted in each.spoilt.marks for each in trials)
    costs = [each.cost for each in trials]
    marks = [len(each.sound.marks) for each in trials]
    seconds = [one.seconds for each in trials for one in (each.sound, each.spoilt)]
    print(f"Planted mistakes marked: {found} of {len(trials)}")
    print(f"They cost {min(costs):.1f} to {max(costs):.1f} hexagons, {mean(costs):.1f} on average")
    print(f"Games as played with no mark: {marks.count(0)} of {len(trials)} ({sum(marks)} marks)")
    print(f"A whole review: {mean(seconds):.1f} s of one core, {max(seconds):.1f} s at most")


if __name__ == "__main__":
    main()
