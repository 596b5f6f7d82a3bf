"""A review as bytes, so that a game need be studied only once."""

from __future__ import annotations

import gzip
import hashlib
import json
import zlib
from dataclasses import astuple
from typing import Any

from ... import __version__
from ...analysis.agenda import NODES, POOL, PROOFS
from ...analysis.explanation import Explanation
from ...analysis.judgement import Judgement
from ...analysis.reasons import Reason, ReasonKind
from ...analysis.review import Review
from ...rules import FACES, Bonus, Cell, Colour, Hexagon, Move, Record, write_record


def key_of(record: Record) -> str:
    """A review's key in the cache. It has the version in it, as another may judge differently."""
    text = f"{__version__} {NODES} {POOL} {PROOFS}\n{write_record(record)}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def to_bytes(review: Review) -> bytes:
    content = {
        "judgements": {m: [str(j.best), *astuple(j)[1:]] for m, j in review.judgements.items()},
        "explanations": {m: _written(each) for m, each in review.explanations.items()},
        "merits": {m: _written_reason(each) for m, each in review.merits.items()},
        "settled": sorted(review.settled),
    }
    return gzip.compress(json.dumps(content).encode())


def restore(review: Review, kept: bytes) -> None:
    """Fill in a new review. What is damaged fails its checksum, and is worked out again."""
    try:
        content = json.loads(gzip.decompress(kept))
        judgements, explanations, merits = (
            {int(move): read(*values) for move, values in content[part].items()}
            for part, read in _READERS.items()
        )
        review.settled.update(content["settled"])
    except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
        return
    review.judgements.update(judgements)
    review.explanations.update(explanations)
    review.merits.update(merits)


def _written(explanation: Explanation) -> list[Any]:
    fault, merit, line, best_line, shortfall = explanation
    lines = ([*map(str, each)] for each in (line, best_line))
    return [fault and _written_reason(fault), _written_reason(merit), *lines, shortfall]


def _written_reason(reason: Reason) -> list[Any]:
    hexagons = [(sorted(corner), colour) for corner, colour in reason.hexagons]
    return [reason.kind.value, reason.rival, reason.cells, hexagons, reason.bonus]


def _move(text: str) -> Move:
    cell, face = text.split(":")
    return Move(Cell(*map(int, cell.split(","))), FACES[face])


def _judgement(best: str, before: float, after: float, chances: Any, *rest: Any) -> Judgement:
    return Judgement(_move(best), before, after, tuple(chances), *rest)


def _explanation(fault: Any, merit: Any, line: Any, best_line: Any, shortfall: int) -> Explanation:
    first, second = (tuple(map(_move, each)) for each in (line, best_line))
    return Explanation(fault and _reason(*fault), _reason(*merit), first, second, shortfall)


def _reason(kind: str, rival: str | None, cells: Any, hexagons: Any, bonus: Any) -> Reason:
    return Reason(
        ReasonKind(kind),
        Colour(rival) if rival else None,
        tuple(map(Cell._make, cells)),
        tuple(Hexagon(frozenset(map(Cell._make, at)), Colour(owner)) for at, owner in hexagons),
        bonus and Bonus(Cell(*bonus[0]), Colour(bonus[1])),
    )


_READERS: dict[str, Any] = {
    "judgements": _judgement,
    "explanations": _explanation,
    "merits": _reason,
}
