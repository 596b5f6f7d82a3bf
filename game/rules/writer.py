"""Writes a record as text, in the standard spelling."""

from .record import Record, Seat, Variant
from .scoring import WinnerBy
from .tiles import Hand

FORMAT_VERSION = 3
_MOVES_PER_LINE = 4  # short enough that mail does not fold a line


def write_record(record: Record) -> str:
    lines = [f"HexAgony {FORMAT_VERSION}"]
    if record.date:
        lines.append(f"Date: {record.date.isoformat()}")
    if record.variant is not Variant.ORIGINAL:
        lines.append(f"Variant: {record.variant.value}")
        lines.append(f"Bag: {''.join(pattern.value for pattern in record.bag)}")
    if record.winner_by is not WinnerBy.HEXAGONS:
        lines.append(f"Winner-by: {record.winner_by.value}")
    if record.tiles:
        lines.append(f"Tiles: {record.tiles}")
    if given := record.head_start.given:
        lines.append(f"Head-start: {', '.join(f'{colour} {given[colour]}' for colour in given)}")
    for seat, hand in zip(record.seats, record.hands, strict=True):
        lines.append(_seat_line(seat, hand, record.variant))
    if record.resigned:
        lines.append(f"Resigned: {record.resigned}")
    if record.redo:
        lines.append(f"Redo: {' '.join(map(str, record.redo))}")
    lines.append("Moves:")
    for start in range(0, len(record.moves), _MOVES_PER_LINE):
        lines.append(" ".join(map(str, record.moves[start : start + _MOVES_PER_LINE])))
    return "\n".join(lines) + "\n"


def _seat_line(seat: Seat, hand: Hand, variant: Variant) -> str:
    counts = f" {hand.a} {hand.b}" if variant is Variant.ORIGINAL else ""
    who = f"bot {seat.level} {seat.rival}" if seat.is_bot else f"human {seat.name}"
    return f"Seat: {seat.colour}{counts} {who}".rstrip()
