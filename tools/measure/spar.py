"""Plays the top level against that of another checkout, from set openings.

python -m tools.measure.spar FOLDER [--games 400] [--time 0.2] [--seed 1]
"""

import argparse
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from game.bot.levels import TOP_LEVEL
from game.bot.openings import with_set_opening
from game.bot.player import choose_move
from game.rules import Colour, Move, Record, write_record
from tools.common import count, new_deal, percent, with_progress

_OTHER_BOT = """
import sys
from game.bot.player import choose_move, warm_up
from game.rules import read_record

warm_up()
for line in sys.stdin:
    seed, seconds, *lines = line.split("|")
    position = read_record("\\n".join(lines)).position()
    print(choose_move(position, 8, int(seed), float(seconds)), flush=True)
"""


class Game(NamedTuple):
    folder: Path
    record: Record
    colour: Colour
    """The colour that this checkout's bot plays."""
    seconds: float
    seed: int


@cache
def _other_bot(folder: Path) -> subprocess.Popen[str]:
    """Start the other bot once for each worker, so that it keeps its caches as ours does."""
    command, pipe = [sys.executable, "-c", _OTHER_BOT], subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)


def others_move(game: Game, record: Record, seed: int) -> Move:
    bot = _other_bot(game.folder)
    assert bot.stdin is not None and bot.stdout is not None
    lines = write_record(record).splitlines()
    print(seed, game.seconds, *lines, sep="|", file=bot.stdin, flush=True)
    return {str(move): move for move in record.position().legal_moves}[bot.stdout.readline()[:-1]]


def play(game: Game) -> tuple[float, int]:
    """Play one game, and return our bot's share of the win and its lead in hexagons.

    The two bots think in turn, on one core.
    """
    rng, record = Random(game.seed), game.record
    while not (position := record.position()).is_over:
        if position.mover is game.colour:
            seed = rng.getrandbits(64)
            move = choose_move(position, TOP_LEVEL, seed, game.seconds, set_opening=True)
        else:
            move = others_move(game, record, rng.getrandbits(64))
        record = replace(record, moves=(*record.moves, move))
    lead = sum(s.hexagons if s.colour is game.colour else -s.hexagons for s in position.scores)
    return position.share(game.colour), lead


def main() -> None:
    parser = argparse.ArgumentParser(description="The top level against another checkout's.")
    parser.add_argument("folder", type=Path, help="a checkout of release 1.3 or later")
    parser.add_argument("--games", type=count, default=400)
    parser.add_argument("--time", type=float, default=0.2, help="seconds a move, for each side")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not (options.folder / "game" / "bot").is_dir():
        parser.error(f"{options.folder} is not a checkout of the game")
    rng = Random(options.seed)
    numbers = range((options.games + 1) // 2)
    games = [
        Game(options.folder, record, seat.colour, options.time, rng.getrandbits(64))
        for record in [with_set_opening(new_deal(rng), rng.getrandbits(16), rng) for _ in numbers]
        for seat in record.seats
    ]
    shares, leads = zip(*with_progress(play, games), strict=True)
    print(f"Level {TOP_LEVEL} takes {percent(sum(shares), len(games))} of {len(games)} games")
    print(f"{shares.count(1)} won, {shares.count(0.5)} drawn, {shares.count(0)} lost")
    print(f"Mean lead: {mean(leads):+.2f} hexagons")


if __name__ == "__main__":
    main()
