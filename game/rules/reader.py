"""Reads a record, forgiving its spelling but not its sense."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import TypeVar

from .grid import Cell
from .lines import (
    MAX_BYTES,
    IllegalRecord,
    Line,
    NewerRecord,
    RecordError,
    bare_lines,
    numbered,
    quoted,
    with_hyphens,
)
from .position import IllegalMove, Position
from .record import BOT_LEVELS, Record, Seat, Variant, hands_from
from .scoring import WinnerBy
from .tiles import FACES, TILE_COUNT, Colour, Hand, Move, Pattern
from .writer import FORMAT_VERSION

_KEYS = ("seat", "variant", "bag", "winner-by", "date", "redo", "moves")
_COLOURS = {word: colour for colour in Colour for word in (str(colour), colour.value.lower())}
_TITLE = re.compile(r"hexagony +\+?([0-9]{1,40})", re.IGNORECASE)
_SEAT_KEY = re.compile(r"seat *:", re.IGNORECASE)
_COUNTS = re.compile(r"\+?([0-9]{1,9}) +\+?([0-9]{1,9})(?: +|$)")
_BOT = re.compile(r"bot +\+?([0-9]{1,9})", re.IGNORECASE)
_GAP = re.compile(r"[\s;]*")
# Any space in a move may be a line end, since mail folds lines where it likes.
_MOVE = re.compile(
    r"(?:[0-9]+\s*[.)]\s*)?([+-]?[0-9]{1,9})\s*,\s*([+-]?[0-9]{1,9})\s*:\s*([A-Za-z]+)(?![^\s;])"
)

Choice = TypeVar("Choice", bound=Enum)


def load_record(path: Path) -> Record:
    """Read the record in a file. Raises RecordError, also where the file cannot be read."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # a name that no file can have is a ValueError
        cause = getattr(error, "strerror", None) or "it is not a readable file"
        raise RecordError(f"Cannot open {quoted(path.name or str(path))}: {cause}.") from error
    return read_record(data)


def read_record(source: bytes | str) -> Record:
    """Read a record and check every move in it. Raises RecordError."""
    seat_lines, keys = _sections(bare_lines(source))
    variant = _choice(keys.get("variant"), "the variant", Variant.ORIGINAL)
    bag = _bag(keys, variant)
    seats, hands = _seats(seat_lines, variant)
    record = Record(
        seats=seats,
        hands=hands_from(bag, seats, variant) if bag else hands,
        variant=variant,
        bag=bag,
        winner_by=_choice(keys.get("winner-by"), "Winner-by", WinnerBy.HEXAGONS),
        date=_date(keys["date"]) if "date" in keys else None,
    )
    moves, position = _play(record, record.opening, keys["moves"], "move")
    redo = _play(record, position, keys["redo"], "redo move")[0] if "redo" in keys else ()
    return replace(record, moves=moves, redo=redo)


def _title(texts: list[str]) -> Line:
    """The last title before the first seat, which must name a version that we know."""
    title, version = None, 0
    for number, text in enumerate(texts, 1):
        if text and (found := _TITLE.fullmatch(text)):
            title, version = Line(number, text), int(found[1])
        elif text and title and _SEAT_KEY.match(text):
            break
    if title is None:
        raise RecordError(f'This is not a record: it has no line "HexAgony {FORMAT_VERSION}".')
    if version > FORMAT_VERSION:
        cause = f"this record has format version {version} and needs a newer HexAgony"
        raise title.error(cause, NewerRecord)
    if version < 1:
        raise title.error(f"there is no format version {version}")
    return title


def _sections(texts: list[str]) -> tuple[list[Line], dict[str, Line]]:
    """The seats and the other keys, each cut down to its value. That of Moves is all the rest."""
    seats: list[Line] = []
    keys: dict[str, Line] = {}
    for line in numbered(texts, after=_title(texts).number):
        written, colon, rest = line.text.partition(":")
        key, value = with_hyphens(written).strip().lower(), Line(line.number, rest.strip())
        if _MOVE.match(with_hyphens(line.text)):
            raise line.error('the line "Moves:" must come before the first move')
        if not colon:
            raise line.error(f'{quoted(line.text)} is not a line of the form "Key: value"')
        if key not in _KEYS:
            raise line.error(f"{quoted(written.strip())} is not a key that a record can have")
        if key in keys:
            raise line.error(f"the key {quoted(written.strip())} is repeated")
        if key == "moves":
            keys[key] = Line(line.number, "\n".join([value.text, *texts[line.number :]]))
            return seats, keys
        if key != "seat":
            keys[key] = value
        elif len(seats) == len(Colour):
            raise line.error("this is a fourth seat, and a game has two or three")
        else:
            seats.append(value)
    raise RecordError('The record has no "Moves:" line.')


def _choice(line: Line | None, what: str, default: Choice) -> Choice:
    if line is None:
        return default
    options = type(default)
    try:
        return options(line.text.lower())
    except ValueError:
        *others, last = (option.value for option in options)
        cause = f"{what} must be {', '.join(others)} or {last}, not {quoted(line.text)}"
        raise line.error(cause) from None


def _date(line: Line) -> datetime.date:
    try:
        return datetime.datetime.strptime(with_hyphens(line.text[:40]), "%Y-%m-%d").date()
    except ValueError:
        raise line.error(f"{quoted(line.text)} is not a date such as 2026-12-25") from None


def _bag(keys: dict[str, Line], variant: Variant) -> tuple[Pattern, ...]:
    line = keys.get("bag")
    if variant is Variant.ORIGINAL:
        if line:
            raise line.error("only the random and tactical variants have a bag")
        return ()
    if line is None:
        raise keys["variant"].error(f'the {variant.value} variant needs a "Bag:" line')
    letters = line.text.replace(" ", "").upper()
    if stray := re.search("[^AB]", letters):
        raise line.error(f"the bag holds only A and B, not {quoted(stray[0])}")
    if len(letters) != TILE_COUNT:
        raise line.error(f"the bag must hold {TILE_COUNT} tiles, not {len(letters)}")
    return tuple(map(Pattern, letters))


def _seats(lines: list[Line], variant: Variant) -> tuple[tuple[Seat, ...], tuple[Hand, ...]]:
    """The seats and, in the original game, their hands."""
    if len(lines) < 2:
        raise RecordError(f"A game has two or three seats, and this record has {len(lines)}.")
    seats: list[Seat] = []
    hands: list[Hand] = []
    for line in lines:
        word, _, rest = line.text.partition(" ")
        colour, rest = _COLOURS.get(word.lower()), rest.lstrip()
        if colour is None:
            raise line.error(f"a seat's colour is red, white or blue, not {quoted(word)}")
        if any(seat.colour is colour for seat in seats):
            raise line.error(f"two seats are {colour}")
        counts = _COUNTS.match(rest)
        if variant is Variant.ORIGINAL:
            hands.append(_hand(line, colour, counts, variant.hand_size(len(lines))))
        elif counts:
            raise line.error(f"in the {variant.value} variant a seat has no counts of A and B")
        seats.append(_seat(line, colour, rest[counts.end() :] if counts else rest))
    return tuple(seats), tuple(hands)


def _hand(line: Line, colour: Colour, counts: re.Match[str] | None, size: int) -> Hand:
    if counts is None:
        raise line.error(f"the seat needs its counts of A and B, which add up to {size}")
    hand = Hand(colour, int(counts[1]), int(counts[2]))
    if hand.a + hand.b != size:
        raise line.error(f"the counts of A and B must add up to {size}, not {hand.a + hand.b}")
    return hand


def _seat(line: Line, colour: Colour, who: str) -> Seat:
    kind, _, name = who.partition(" ")
    if kind.lower() in ("", "human"):
        return Seat(colour, name)
    if (bot := _BOT.fullmatch(who)) and int(bot[1]) in BOT_LEVELS:
        return Seat(colour, level=int(bot[1]))
    levels = f"{BOT_LEVELS[0]} to {BOT_LEVELS[-1]}"
    raise line.error(f'a player is "human" or "bot" with a level from {levels}, not {quoted(who)}')


def _play(
    record: Record, position: Position, written: Line, what: str
) -> tuple[tuple[Move, ...], Position]:
    moves: list[Move] = []
    for line, move in _moves(written, what):
        moves.append(move)
        try:
            position = record.turn(position, move).after
        except IllegalMove as refusal:
            cause = f"{what} {len(moves)}, {move}, is illegal because {refusal}"
            raise line.error(cause, IllegalRecord) from refusal
    return tuple(moves), position


def _moves(written: Line, what: str) -> Iterator[tuple[Line, Move]]:
    """Each move in a text that may run over many lines, with the line on which it starts."""
    text = with_hyphens(written.text)
    at, count = 0, 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line = Line(written.number + text.count("\n", 0, at), text[at:].partition("\n")[0])
        found, count = _MOVE.match(text, at), count + 1
        if found is None:
            raise line.error(f"{what} {count} should look like 0,0:RRWWBB, not {quoted(line.text)}")
        face = FACES.get(found[3].upper())
        if face is None:
            raise line.error(f"{what} {count} has the face {quoted(found[3])}, which no tile has")
        yield line, Move(Cell(int(found[1]), int(found[2])), face)
        at = found.end()
