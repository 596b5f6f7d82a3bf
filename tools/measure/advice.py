"""What each piece of advice in the lessons is worth, by self-play.

    python -m tools.measure.advice [--games 400] [--seed 1]

From each game it takes one position in which the advice gives a choice. Bots play that out twice:
after the best-looking move that follows the advice, and after the best-looking one that does not.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis.moments import blocked, forced_skips, margin
from game.analysis.threats import new_threats, room_of, threats
from game.bot.board import Board
from game.bot.player import choose_move
from game.rules import Cell, Colour, Move, Pattern, Position, Record, Turn
from tools.common import count, new_deal, played_on, with_progress

Advice = Callable[[Turn], bool | None]
"""Whether a move follows it, or None if it has nothing to say of the move."""

_FINDER, _PLAYER, _COUNTER = 4.5, 6, 7.5  # levels
_OPENING, _ENDING = 8, 6  # tiles


class Result(NamedTuple):
    share: float
    lead: int


def scores(turn: Turn) -> bool:
    return any(hexagon.colour is turn.mover for hexagon in turn.hexagons)


def sets_up(turn: Turn) -> bool:
    return bool(new_threats(turn.before, turn.after, turn.mover))


def is_solid(turn: Turn) -> bool:
    return turn.move.face.pattern is Pattern.SOLID


def is_early(turn: Turn) -> bool:
    return len(turn.before.table) < _OPENING


def rival_of(turn: Turn) -> Colour:
    return turn.before.turn_order_after(turn.mover)[0]


@lru_cache(maxsize=1)
def turns_in(position: Position) -> list[Turn]:
    """Every move, the one that looks best first."""
    board = Board(position)
    moves = map(board.decode, board.options(board.root))
    return [Turn(position, move, None, position.play(move)) for move in moves]


@lru_cache(maxsize=1)
def hexagons_to_take(position: Position) -> tuple[set[Cell], set[Cell]]:
    """The mover's cells that score: those that one tile could block, and the safe ones."""
    assert position.mover is not None
    own = set(threats(position, position.mover))
    theirs = replace(position, mover=position.turn_order_after(position.mover)[0])
    risky = {
        cell
        for cell in own
        for move in theirs.legal_moves
        if move.cell in cell.neighbours() and cell in theirs.play(move).dead_cells
    }
    return risky, own - risky


def room_left(turn: Turn) -> int:
    return len(room_of(turn.after, rival_of(turn)))


@lru_cache(maxsize=1)
def least_room(position: Position) -> int | None:
    """That an ordinary tile can leave the rival while it sets up a hexagon."""
    builders = (turn for turn in turns_in(position) if sets_up(turn) and not is_solid(turn))
    return min(map(room_left, builders), default=None)


@lru_cache(maxsize=1)
def counted_out(position: Position) -> Move:
    return choose_move(position, _COUNTER, 0, inf)


def set_up(turn: Turn) -> bool | None:
    return None if scores(turn) else sets_up(turn)


def no_gifts(turn: Turn) -> bool | None:
    return not new_threats(turn.before, turn.after, rival_of(turn))


def skip(turn: Turn) -> bool | None:
    return bool(forced_skips(turn))


def cramp(turn: Turn) -> bool | None:
    if not is_early(turn) or is_solid(turn) or not sets_up(turn):
        return None
    return room_left(turn) == least_room(turn.before)


def solid_that_scores(turn: Turn) -> bool | None:
    return None if not is_early(turn) or (is_solid(turn) and not scores(turn)) else is_solid(turn)


def solid_that_does_not(turn: Turn) -> bool | None:
    return None if not is_early(turn) or (is_solid(turn) and scores(turn)) else is_solid(turn)


def solid_first(turn: Turn) -> bool | None:
    return is_solid(turn) if len(turn.before.table) == 1 else None


def risky_first(turn: Turn) -> bool | None:
    risky, _ = hexagons_to_take(turn.before)
    return turn.move.cell in risky if scores(turn) else None


def wait_and(does: Callable[[Turn], object], turn: Turn) -> bool | None:
    risky, safe = hexagons_to_take(turn.before)
    if risky or not safe:
        return None
    return False if scores(turn) else bool(does(turn)) or None


def block(turn: Turn) -> bool | None:
    return bool(blocked(turn))


def block_and_build(turn: Turn) -> bool | None:
    return sets_up(turn) if blocked(turn) else None


def two_threats(turn: Turn) -> bool | None:
    had = sum(map(len, hexagons_to_take(turn.before)))
    return None if had > 1 or scores(turn) else len(threats(turn.after, turn.mover)) > 1


def count_out(turn: Turn) -> bool | None:
    if turn.before.tiles_left > _ENDING or scores(turn) == (turn.move == counted_out(turn.before)):
        return None
    return not scores(turn)


ADVICE: dict[str, Advice] = {
    "set-up": set_up,
    "no-gifts": no_gifts,
    "skip": skip,
    "cramp": cramp,
    "solid-first": solid_first,
    "solid-that-scores": solid_that_scores,
    "solid-that-does-not": solid_that_does_not,
    "risky-first": risky_first,
    "wait-and-block": partial(wait_and, blocked),
    "wait-and-build": partial(wait_and, sets_up),
    "block": block,
    "block-and-build": block_and_build,
    "two-threats": two_threats,
    "count": count_out,
}


def choices_in(record: Record, rng: Random) -> Iterator[tuple[str, int, tuple[Move, Move]]]:
    """For each piece of advice, a ply with a move that follows it and one that goes against it."""
    turns, wanted = record.replay(), dict(ADVICE)
    for ply in rng.sample(range(1, len(turns)), len(turns) - 1):
        for name, advice in [*wanted.items()]:
            firsts = {advice(turn): turn.move for turn in reversed(turns_in(turns[ply].before))}
            if True in firsts and False in firsts:
                del wanted[name]
                yield name, ply, (firsts[True], firsts[False])


def played_out(record: Record, move: Move, rng: Random) -> Result:
    mover = record.position().mover
    assert mover is not None
    end = played_on(replace(record, moves=(*record.moves, move)), _PLAYER, rng).position()
    return Result(end.share(mover), margin(end, mover))


def trials(seed: int) -> dict[str, list[Result]]:
    rng = Random(seed)
    record = played_on(new_deal(rng), _FINDER, rng)
    return {
        name: [played_out(record.up_to(ply), move, rng) for move in moves]
        for name, ply, moves in choices_in(record, rng)
    }


def report(name: str, pairs: list[list[Result]]) -> str:
    if len(pairs) < 2:
        return f"{name:<20} too few positions"
    first, second = (fmean(each.share for each in side) for side in zip(*pairs, strict=True))
    gains = [following.lead - against.lead for following, against in pairs]
    gain = f"{fmean(gains):+.2f} ± {1.96 * stdev(gains) / sqrt(len(gains)):.2f} hexagons"
    return f"{name:<20} {len(pairs):4} positions  {gain}  wins {first:.0%} against {second:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the lessons' advice.")
    parser.add_argument("--games", type=count, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    games = [*with_progress(trials, [rng.getrandbits(64) for _ in range(options.games)])]
    for name in ADVICE:
        print(report(name, [game[name] for game in games if name in game]))


if __name__ == "__main__":
    main()
