"""The top level against an engine outside the project.

    python -m tools.measure.spar ENGINE [--games 200] [--time 0.2] [--seed 1]

The engine is run once for each move, as `ENGINE move MILLISECONDS R12.12,B12.12 MOVE...`, the
seats being a colour and the counts of A and B. It prints its move first.
"""

import argparse
import shutil
import subprocess
import time
from dataclasses import replace
from random import Random
from statistics import mean
from typing import NamedTuple

from game.bot.levels import TOP_LEVEL
from game.bot.player import choose_move, warm_up
from game.rules import Colour, Move, Record
from tools.common import count, new_deal, percent, with_progress

_CHANCE_MOVES = 3


class Game(NamedTuple):
    engine: str
    record: Record
    colour: Colour
    """The bot's."""
    seconds: float
    seed: int


class Result(NamedTuple):
    share: float
    lead: int
    thinking: list[float]


def opened(rng: Random) -> Record:
    """A new deal, with its first moves made by chance."""
    record = new_deal(rng)
    for _ in range(_CHANCE_MOVES):
        record = replace(record, moves=(*record.moves, rng.choice(record.position().legal_moves)))
    return record


def engine_move(game: Game, legal: tuple[Move, ...]) -> Move:
    seats = ",".join(f"{hand.colour.value}{hand.a}.{hand.b}" for hand in game.record.hands)
    moves = map(str, game.record.moves)
    command = [game.engine, "move", str(round(1000 * game.seconds)), seats, *moves]
    answer = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return {str(move): move for move in legal}[answer.split()[0]]


def play(game: Game) -> Result:
    """The two think in turn, so each has the core to itself."""
    warm_up()
    rng, position, thinking = Random(game.seed), game.record.position(), []
    while not position.is_over:
        if position.mover is game.colour:
            start = time.perf_counter()
            move = choose_move(position, TOP_LEVEL, rng.getrandbits(64), game.seconds)
            thinking.append(time.perf_counter() - start)
        else:
            move = engine_move(game, position.legal_moves)
        position = position.play(move)
        game = game._replace(record=replace(game.record, moves=(*game.record.moves, move)))
    lead = sum(s.hexagons if s.colour is game.colour else -s.hexagons for s in position.scores)
    return Result(position.share(game.colour), lead, thinking)


def main() -> None:
    parser = argparse.ArgumentParser(description="The top level against another engine.")
    parser.add_argument("engine", help="the path of the engine's program")
    parser.add_argument("--games", type=count, default=200)
    parser.add_argument("--time", type=float, default=0.2, help="seconds a move, for each side")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not shutil.which(options.engine):
        parser.error(f"{options.engine} is not a program that can be run")
    rng = Random(options.seed)
    games = [
        Game(options.engine, record, seat.colour, options.time, rng.getrandbits(64))
        for record in [opened(rng) for _ in range((options.games + 1) // 2)]
        for seat in record.seats
    ]
    results = list(with_progress(play, games))
    shares = [result.share for result in results]
    thinking = [seconds for result in results for seconds in result.thinking]
    print(f"Level {TOP_LEVEL} takes {percent(sum(shares), len(games))} of {len(games)} games")
    print(f"{shares.count(1)} won, {shares.count(0.5)} drawn, {shares.count(0)} lost")
    print(f"Mean lead: {mean(result.lead for result in results):+.1f} hexagons")
    print(f"Its thinking: {mean(thinking):.3f} s a move, {max(thinking):.3f} s at most")


if __name__ == "__main__":
    main()
