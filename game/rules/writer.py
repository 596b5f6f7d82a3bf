"""A record as text, in the one clean spelling."""

from .record import Record, Seat, Variant
from .scoring import WinnerBy
from .tiles import Hand

FORMAT_VERSION = 2
_MOVES_PER_LINE = 4  # short enough that mail does not fold a line


def write_record(record: Record) -> str:
    lines = [f"HexAgony {_version(record)}"]
    if record.date:
        lines.append(f"Date: {record.date.isoformat()}")
    if record.variant is not Variant.ORIGINAL:
        lines.append(f"Variant: {record.variant.value}")
        lines.append(f"Bag: {''.join(pattern.value for pattern in record.bag)}")
    if record.winner_by is not WinnerBy.HEXAGONS:
        lines.append(f"Winner-by: {record.winner_by.value}")
    for seat, hand in zip(record.seats, record.hands, strict=True):
        lines.append(_seat_line(seat, hand, record.variant))
    if record.redo:
        lines.append(f"Redo: {' '.join(map(str, record.redo))}")
    lines.append("Moves:")
    for start in range(0, len(record.moves), _MOVES_PER_LINE):
        lines.append(" ".join(map(str, record.moves[start : start + _MOVES_PER_LINE])))
    return "\n".join(lines) + "\n"


def _version(record: Record) -> int:
    """The oldest that can read it. The first knew no rivals and no half levels."""
    return 2 if any(seat.rival or (seat.level or 0) % 1 for seat in record.seats) else 1


def _seat_line(seat: Seat, hand: Hand, variant: Variant) -> str:
    counts = f" {hand.a} {hand.b}" if variant is Variant.ORIGINAL else ""
    who = f"bot {seat.level} {seat.rival}" if seat.is_bot else f"human {seat.name}"
    return f"Seat: {seat.colour}{counts} {who}".rstrip()
