"""The top level's last moves, held to an exhaustive search through the rules.

    python -m tools.measure.endgames [--positions 100] [--time 0.2] [--seed 1]

Only positions in which the choice of move changes the result are counted.
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from random import Random

from game.bot.levels import TOP_LEVEL
from game.bot.player import choose_move
from game.rules import Colour, Move, Position, WinnerBy
from tools.common import count, new_deal, played_on, with_progress

_TILES_LEFT = (2, 3, 4, 4)
_LEVEL = 3.5
"""It plays the games: quickly, and well enough for many to be close."""
_CLOSE = 2
"""Hexagons. A game won by more is seldom open in its last moves, and is not searched."""


def result(position: Position, colour: Colour) -> float:
    """One of two players' share of the win with best play on both sides."""
    if position.is_over:
        return position.share(colour)
    better, ideal = (max, 1) if position.mover is colour else (min, 0)
    best = 1.0 - ideal
    for move in position.legal_moves:
        best = better(best, result(position.play(move), colour))
        if best == ideal:
            break
    return best


def open_endgame(rng: Random, tiles: int) -> tuple[Position, dict[Move, float]]:
    """A position with this many tiles left, and the mover's results, which are not all alike."""
    while True:
        record = replace(new_deal(rng), winner_by=rng.choice(list(WinnerBy)))
        turns = played_on(record, _LEVEL, rng).replay()
        first, second = turns[-1].after.scores
        if abs(first.hexagons - second.hexagons) > _CLOSE:
            continue
        for turn in turns:
            if (position := turn.before).tiles_left == tiles:
                results = {m: result(position.play(m), turn.mover) for m in position.legal_moves}
                if len(set(results.values())) > 1:
                    return position, results


def trial(seconds: float, seed: int) -> tuple[bool, float]:
    """Whether the bot finds a best move, and how often a move by chance would."""
    rng = Random(seed)
    position, results = open_endgame(rng, rng.choice(_TILES_LEFT))
    best = [move for move in results if results[move] == max(results.values())]
    return choose_move(position, TOP_LEVEL, seed, seconds) in best, len(best) / len(results)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the top level's endgames.")
    parser.add_argument("--positions", type=count, default=100)
    parser.add_argument("--time", type=float, default=0.2, help="seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    seeds = [rng.getrandbits(64) for _ in range(options.positions)]
    found, luck = map(sum, zip(*with_progress(partial(trial, options.time), seeds), strict=True))
    print(f"Level {TOP_LEVEL} finds the best result in {found} of {len(seeds)} positions")
    print(f"A move by chance would in {luck:.0f}")
    sys.exit(found < len(seeds))


if __name__ == "__main__":
    main()
