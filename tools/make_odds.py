"""Measure what a level and the second seat are worth in each kind of game, for assets/odds.json.

    python -m tools.make_odds [KIND ...] [--games 800] [--seed 1]

Each level plays that number of games against itself, and as many against the level below. The kinds
that are not named keep their figures. With none named, all are measured, in about an hour.
"""

import argparse
import json
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.bot.levels import LEVELS
from game.bot.network import TRAINED_BONUS
from game.bot.odds import ODDS_FILE, Rung
from game.bot.openings import with_set_opening
from game.bot.player import choose_move
from game.rules import Colour, Seat, Variant, deal
from tools.common import count, with_progress

_LEVELS = (1, 2, 3, 4, 5, 6, 7, 7.5)
_GAMES = {
    "6": (Variant.ORIGINAL, 6),
    "12": (Variant.ORIGINAL, 12),
    "24": (Variant.ORIGINAL, 24),
    "random": (Variant.RANDOM, None),
    "tactical": (Variant.TACTICAL, None),
    "set-quick": (Variant.ORIGINAL, 12),
    "set-full": (Variant.ORIGINAL, 24),
}


class Trial(NamedTuple):
    game: str
    levels: tuple[float, float]
    seed: int


def second_seats_margin(trial: Trial) -> float:
    """Play one game, and return the hexagons by which the second seat leads at the end."""
    (variant, tiles), rng = _GAMES[trial.game], Random(trial.seed)
    levels = dict(zip((Colour.RED, Colour.BLUE), trial.levels, strict=True))
    record = deal([*map(Seat, levels)], rng, variant, tiles=tiles)
    if trial.game.startswith("set"):
        record = with_set_opening(record, rng.getrandbits(16), rng)
    position = record.position()
    while position.mover:
        move = choose_move(position, levels[position.mover], rng.getrandbits(64))
        position = record.turn(position, move).after
    first, second = (score.hexagons + TRAINED_BONUS * score.bonus for score in position.scores)
    return second - first


def ladder(game: str, games: int, rng: Random) -> list[Rung]:
    """Measure every level in one kind of game, and return a row of the odds table for each."""

    def margins(levels: tuple[float, float], count: int) -> list[float]:
        trials = [Trial(game, levels, rng.getrandbits(64)) for _ in range(count)]
        return [*with_progress(second_seats_margin, trials)]

    rungs, standing = [], 0.0
    for below, level in zip((None, *_LEVELS), _LEVELS, strict=False):
        if below:
            going_second = fmean(margins((below, level), games // 2))
            standing += (going_second - fmean(margins((level, below), games // 2))) / 2
        even = margins((level, level), games)
        figures = (round(each, 2) for each in (standing, fmean(even), stdev(even)))
        rungs.append(Rung(LEVELS[level].rating, *figures))
        print(game, rungs[-1], flush=True)
    return rungs


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the odds between levels.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(_GAMES))
    parser.add_argument("--games", type=count, default=800)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(_GAMES):
        parser.error(f"there is no kind of game called {unknown.pop()}")
    rng, ladders = Random(options.seed), json.loads(ODDS_FILE.read_bytes())
    ladders |= {game: ladder(game, options.games, rng) for game in options.kinds or _GAMES}
    lines = (f'  "{game}": {json.dumps(rungs)}' for game, rungs in ladders.items())
    ODDS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
