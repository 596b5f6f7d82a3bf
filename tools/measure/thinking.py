"""How long each level thinks when nothing caps it.

python -m tools.measure.thinking [--seed 1]
"""

import argparse
import time
from itertools import product
from math import inf
from random import Random
from statistics import mean

from game.bot.levels import LEVELS
from game.bot.player import choose_move, warm_up
from game.rules import Variant
from tools.common import new_deal, played_on

_LEVEL = 4.5
"""It plays the games from which the positions are taken."""
_EVERY = 4


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the levels.")
    parser.add_argument("--seed", type=int, default=1)
    rng = Random(parser.parse_args().seed)
    warm_up()
    positions = [
        turn.before
        for players, variant in product((2, 3), Variant)
        for turn in played_on(new_deal(rng, players, variant), _LEVEL, rng).replay()[::_EVERY]
    ]
    for level in LEVELS:
        seconds = []
        for position in positions:
            start = time.process_time()
            choose_move(position, level, 0, inf)
            seconds.append(time.process_time() - start)
        print(f"Level {level}: {mean(seconds):.3f} s a move, {max(seconds):.3f} s at most")
    print(f"Each on the same {len(positions)} positions, in seconds of one core")


if __name__ == "__main__":
    main()
