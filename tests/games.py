"""Records of games to test with."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from game.rules import Colour, Seat, Variant, WinnerBy, deal

ROOT = Path(__file__).parent.parent


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


@cache
def chance_game(
    seed, players=2, variant=Variant.ORIGINAL, winner_by=WinnerBy.HEXAGONS, **house_rules
):
    """Return the record of a whole game of random moves between humans."""
    rng = Random(seed)
    seats = [Seat(colour) for colour in rng.sample(list(Colour), players)]
    record = deal(seats, rng, variant, winner_by, **house_rules)
    position, moves = record.opening, []
    while not position.is_over:
        moves.append(rng.choice(position.legal_moves))
        position = record.turn(position, moves[-1]).after
    return replace(record, moves=tuple(moves))


def with_bots(record, *levels):
    """Return the same game with a bot's level for each seat, or None for a human."""
    seats = (replace(seat, level=level) for seat, level in zip(record.seats, levels, strict=True))
    return replace(record, seats=tuple(seats))


def other_move(record, ply):
    """Return a legal move other than the one that was played with so many tiles down."""
    return next(
        move for move in record.up_to(ply).position().legal_moves if move != record.moves[ply]
    )


@cache
def won_game():
    """Return a game in which a human lays the last tile, and easily beats a bot of level 3."""
    for game in map(chance_game, range(99)):
        last = game.replay()[-1]
        own, rival = (
            last.after.score(c).hexagons for c in last.after.turn_order_after(last.mover)[::-1]
        )
        if own > rival + 3:
            return with_bots(
                game, *(None if seat.colour is last.mover else 3 for seat in game.seats)
            )
    raise LookupError("no game is won so")
