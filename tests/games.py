"""Games to test with."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from game.rules import Colour, Seat, Variant, WinnerBy, deal

ROOT = Path(__file__).parent.parent


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def chance_game(seed, players=2, variant=Variant.ORIGINAL, winner_by=WinnerBy.HEXAGONS):
    """The record of a whole game of chance moves between humans."""
    rng = Random(seed)
    seats = [Seat(colour) for colour in rng.sample(list(Colour), players)]
    record = deal(seats, rng, variant, winner_by)
    position, moves = record.opening, []
    while not position.is_over:
        moves.append(rng.choice(position.legal_moves))
        position = record.turn(position, moves[-1]).after
    return replace(record, moves=tuple(moves))
