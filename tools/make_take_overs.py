"""Find the games that the arcade's stages take over, in games between bots.

    python -m tools.make_take_overs [NAME...] [--games 60] [--seed 1]

It writes the file that each stage names, or only those named here. A seed repeats the result.
A bag game is joined halfway, because the bag holds a full game's tiles and a stage should be short.
"""

from __future__ import annotations

import argparse
from functools import partial
from itertools import islice
from math import inf
from random import Random
from statistics import mean

from game.analysis.moments import margin
from game.bot.board import Board
from game.bot.cores import on_all_cores
from game.bot.ending import WON, Ending
from game.bot.player import choose_move
from game.bot.search import Budget
from game.features.arcade.courses import the_courses
from game.features.arcade.stages import Stage, Twist
from game.play import GameTree
from game.rules import Colour, Position, Record, Seat, deal, write_record
from tools.common import count, played_on, show_progress

_PLAYER, _RIVAL = Colour.RED, Colour.BLUE
_LEVEL = 5
_TRIES = 100_000
_PLAY_OUTS, _LEVEL_WITHIN = 12, 0.6  # hexagons
_SHARE_THAT_WINS = 0.5


def is_level(record: Record, rng: Random) -> bool:
    """Return whether the scores are equal, and neither side does better when bots play on."""
    if margin(record.position(), _PLAYER):
        return False
    ends = (played_on(record, _LEVEL, rng).position() for _ in range(_PLAY_OUTS))
    return abs(mean(margin(end, _PLAYER) for end in ends)) <= _LEVEL_WITHIN


def is_worth_winning(position: Position) -> bool:
    """Return whether an ending makes a good stage.

    The player must be level or one behind and able to force a win, and at least half of their
    moves must throw the win away.
    """
    if margin(position, _PLAYER) not in (-1, 0):
        return False
    ending, moves = Ending(Board(position), Budget(inf)), position.legal_moves
    winning = sum(ending.result(position, move) == WON for move in moves)
    return 0 < winning <= _SHARE_THAT_WINS * len(moves)


def from_one_game(name: str, seed: int, number: int) -> str | None:
    """Play one seeded game up to where a stage joins it, and return its record if it suits.

    In a bag game, both bots keep their solids for the stage.
    """
    stage, rng = _stages()[name], Random(f"{seed} {name} {number}")
    seats = [Seat(seat.colour) for seat in stage.seats(Seat(_PLAYER))]
    game = GameTree(deal(seats, rng, stage.variant, tiles=stage.tiles))
    is_ending = stage.twist is Twist.ENDING
    habits = {_PLAYER: "", _RIVAL: stage.rivals[0].habit}
    while (mover := game.position.mover) and game.ply < stage.laid:
        habit = habits[mover] if is_ending else "hoards_solid"
        game.play(choose_move(game.position, _LEVEL, rng.getrandbits(64), inf, habit=habit))
    if game.position.mover is not _PLAYER or any(turn.skipped for turn in game.line):
        return None
    is_good = is_worth_winning(game.position) if is_ending else is_level(game.record, rng)
    return write_record(game.record) if is_good else None


def _stages() -> dict[str, Stage]:
    stages = (stage for course in the_courses().by_id.values() for stage in course.stages)
    return {stage.games.stem: stage for stage in stages if stage.games}


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the games that stages take over.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(_stages()))
    parser.add_argument("--games", type=count, default=60, help="for each stage")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name, stage in _stages().items():
        if stage.games and name in (options.names or [name]):
            found = on_all_cores(partial(from_one_game, name, options.seed), range(_TRIES))
            games = []
            for game in islice(filter(None, found), options.games):
                games.append(game)
                show_progress(len(games), options.games)
            stage.games.write_text("\n".join(games), encoding="utf-8", newline="\n")
            print(f"{name}: {len(games)} games", flush=True)


if __name__ == "__main__":
    main()
