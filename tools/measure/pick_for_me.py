"""How near Pick for me comes to the level of a bot in the player's seat.

    python -m tools.measure.pick_for_me [--players 10] [--games 12] [--seed 1]

There are so many players of each level from 1 to 7, and each starts from a first launch.
"""

import argparse
from random import Random

from game.bot.levels import LEVELS
from game.features.free_play.mode import FreePlay
from tools.common import count, with_progress
from tools.driving.stand_in import StandIn, unsaved_profile


def found_level(trial: tuple[float, int, int]) -> float:
    level, games, seed = trial
    profile, player = unsaved_profile(Random(seed)), StandIn(level, Random(seed + 1))
    game = profile.get(FreePlay).new_game()
    for _ in range(games):
        player.play(game)
        game = profile.get(FreePlay).next_match(game)
    return profile.ledger.progress.player("").rating.level


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Pick for me.")
    parser.add_argument("--players", type=count, default=10)
    parser.add_argument("--games", type=count, default=12)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, misses = Random(options.seed), []
    for level in (level for level in LEVELS if level <= 7):
        trials = [(level, options.games, rng.getrandbits(64)) for _ in range(options.players)]
        found = sorted(with_progress(found_level, trials))
        print(f"Level {level}: {' '.join(map(str, found))}", flush=True)
        misses += [abs(each - level) for each in found]
    for reach in (1, 0.5):
        print(f"{sum(miss <= reach for miss in misses)} of {len(misses)} are within {reach} level")


if __name__ == "__main__":
    main()
