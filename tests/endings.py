"""Endings with the true result of every move, from a separate implementation."""

import json
from dataclasses import dataclass
from functools import cached_property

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
