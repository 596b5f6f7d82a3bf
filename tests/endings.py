"""Endings with the true result of every move, from a separate implementation."""

import json
from dataclasses import dataclass
from functools import cache, cached_property

from game.rules import Record, read_record

from .games import ROOT


@dataclass
class KnownEnding:
    record: Record
    written: dict

    @cached_property
    def position(self):
        return self.record.position()

    @property
    def results(self):
        return {move: self.written[str(move)] for move in self.position.legal_moves}

    @property
    def best(self):
        return max(self.written.values())

    @property
    def worst_move(self):
        return min(self.results, key=self.results.get)

    @property
    def is_open(self):
        return min(self.written.values()) < self.best


ENDINGS = [
    KnownEnding(read_record(case["record"]), case["results"])
    for case in map(json.loads, (ROOT / "tests/cases/endings.jsonl").read_text().splitlines())
]


@cache  # many orders of the same moves lead to one position
def best_lead(position, colour):
    """The final lead with best play, in half hexagons, of which a bonus is one."""
    if position.is_over:
        return sum(
            (2 * s.hexagons + s.bonus) * (1 if s.colour is colour else -1) for s in position.scores
        )
    better = max if position.mover is colour else min
    return better(best_lead(position.play(move), colour) for move in position.legal_moves)
