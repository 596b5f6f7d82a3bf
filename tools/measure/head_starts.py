"""How even the offered head starts make the games of two bots of different levels.

    python -m tools.measure.head_starts [--series 40] [--seed 1]

A series is one game, and five rematches with whatever head start is offered. It prints the weaker
bot's share of six more games: first as the offers go on, then with the fifth rematch's head start
kept. Last comes its share with the head start that the ratings suggest.
"""

import argparse
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.features.free_play.lineup import Lineup
from game.features.free_play.mode import FreePlay
from game.play import Game
from game.rules import Colour, HeadStart, Seat
from tools.common import count, with_progress
from tools.driving.stand_in import StandIn, unsaved_profile

_PAIRS = ((1, 2), (3, 4), (5, 6), (1, 3), (3, 5), (5, 7), (1, 4), (2, 5), (4, 7))
_REMATCHES, _NEXT_GAMES = 5, 6
_WEAKER = Colour.RED


class Trial(NamedTuple):
    levels: tuple[int, int]
    quick: bool
    seed: int


def weaker_shares(trial: Trial) -> tuple[float, float, float]:
    profile, stand_in = unsaved_profile(Random(trial.seed)), StandIn(1, Random(trial.seed + 1))
    seats = Seat(_WEAKER, level=trial.levels[0]), Seat(Colour.BLUE, level=trial.levels[1])
    profile.settings.change(seats=seats, quick=trial.quick, starter=None)
    free_play = profile.get(FreePlay)

    def rematches(game: Game, count: int, kept: HeadStart | None = None) -> list[Game]:
        games = [game]
        for _ in range(count):
            head_start = free_play.even_head_start(games[-1]) if kept is None else kept
            games.append(free_play.rematch(games[-1], head_start))
            stand_in.play(games[-1])
        return games[1:]

    def share(kept: HeadStart | None) -> float:
        ends = [game.position.winners for game in rematches(fifth, _NEXT_GAMES, kept)]
        return fmean(winners.count(_WEAKER) / len(winners) for winners in ends)

    stand_in.play(first := free_play.new_game())
    fifth = rematches(first, _REMATCHES)[-1]
    by_ratings = Lineup(profile.settings, profile.roster).suggested_head_start
    return share(None), share(fifth.record.head_start), share(by_ratings)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the head starts.")
    parser.add_argument("--series", type=count, default=40)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    for quick, levels in product((True, False), _PAIRS):
        trials = [Trial(levels, quick, rng.getrandbits(64)) for _ in range(options.series)]
        offered, kept, suggested = map(
            fmean, zip(*with_progress(weaker_shares, trials), strict=True)
        )
        print(
            f"{'Quick' if quick else 'Full'}, levels {levels[0]} and {levels[1]}: "
            f"offered {offered:.0%}, kept {kept:.0%}, suggested {suggested:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
