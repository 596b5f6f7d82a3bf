"""Formats a position as text or as JSON, for the `show` command."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..rules import Cell, Position, Record, Table, verdict


def as_json(position: Position) -> dict[str, Any]:
    scores = {str(score.colour): score for score in position.scores}
    return {
        "to_move": position.mover and str(position.mover),
        "legal": sorted(map(str, position.legal_moves)),
        "hexagons": {colour: score.hexagons for colour, score in scores.items()},
        "bonus": {colour: score.bonus for colour, score in scores.items()},
        "points": {colour: score.points for colour, score in scores.items()},
        "head_start": {colour: score.head_start for colour, score in scores.items()},
        "winners": [str(colour) for colour in position.winners],
    }


def as_text(record: Record) -> str:
    position = record.position()
    lines = [*_drawn(position.table), ""] if position.table else []
    for seat, hand, score in zip(record.seats, position.hands, position.scores, strict=True):
        who = f"bot {seat.level}" if seat.is_bot else seat.name or "human"
        lines.append(
            f"{seat.colour.label} ({who}): {score.hexagons} hexagon{'s' * (score.hexagons != 1)}"
            f"{f', a head start of {score.head_start}' if score.head_start else ''}"
            f"{' and the bonus' if score.bonus else ''}; "
            f"holds {hand.a} A, {hand.b} B{' and the solid' if hand.solid else ''}"
        )
    if record.bag:
        lines.append(f"Bag: {position.bag.a} A, {position.bag.b} B")
    if position.mover:
        lines.append(f"{position.mover.label} to move.")
    else:
        names = {colour: colour.label for colour in position.colours}
        lines.append(f"{verdict(position.scores, position.winner_by, names, position.resigned)}.")
    return "\n".join(lines)


def _drawn(table: Table) -> Iterator[str]:
    """Yield lines of text that draw the table: each tile's cell, ringed by its sides' letters."""

    def column(cell: Cell) -> int:
        return 5 * (2 * cell.q + cell.r)

    left = min(map(column, table))
    for r in sorted({cell.r for cell in table}):
        lines = ["", "", ""]
        for cell in sorted(cell for cell in table if cell.r == r):
            ne, e, se, sw, w, nw = (colour.value for colour in table[cell].sides)
            parts = (f"  {nw}   {ne}", f"{w}{cell!s:^7}{e}", f"  {sw}   {se}")
            lines = [
                line.ljust(column(cell) - left) + part
                for line, part in zip(lines, parts, strict=True)
            ]
        yield from lines
