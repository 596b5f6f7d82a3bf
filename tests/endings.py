"""Endings with the true result of every move, from a separate implementation or by the rules."""

import json
from dataclasses import dataclass, replace
from functools import cache, cached_property

from game.rules import Record, WinnerBy, read_record
from tools.common import new_deal, played_on

from .games import ROOT

_LEVEL = 3.5  # quick, and good enough for many of its games to be close
_CLOSE = 2  # hexagons; a game won by more is seldom open in its last moves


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


def best_lead(position, colour):
    """Return the final lead with best play, in half hexagons, of which a bonus is one."""
    if position.is_over:
        return sum(
            (2 * s.hexagons + s.bonus) * (1 if s.colour is colour else -1) for s in position.scores
        )
    return _best_lead_to_come(position, colour)


@cache  # many orders of the same moves lead to one position
def _best_lead_to_come(position, colour):
    better = max if position.mover is colour else min
    return better(best_lead(position.play(move), colour) for move in position.legal_moves)


def result(position, colour):
    """Return one of two players' share of the win, with best play on both sides."""
    if position.is_over:
        return position.share(colour)
    better, ideal = (max, 1) if position.mover is colour else (min, 0)
    best = 1.0 - ideal
    for move in position.legal_moves:
        best = better(best, result(position.play(move), colour))
        if best == ideal:
            break
    return best


def open_endgame(rng, tiles):
    """Return a position with this many tiles left where the move matters, and each one's result."""
    while True:
        record = replace(new_deal(rng), winner_by=rng.choice(list(WinnerBy)))
        turns = played_on(record, _LEVEL, rng).replay()
        first, second = turns[-1].after.scores
        if abs(first.hexagons - second.hexagons) > _CLOSE:
            continue
        for turn in turns:
            if (position := turn.before).tiles_left == tiles:
                results = {m: result(position.play(m), turn.mover) for m in position.legal_moves}
                if len(set(results.values())) > 1:
                    return position, results
