"""Reads a record, forgiving its spelling but not its sense."""

from __future__ import annotations

import datetime
import re
from dataclasses import replace
from pathlib import Path

from ..system.busy import patiently
from ..system.causes import system_words
from ..text import Message
from .lines import MAX_BYTES, IllegalRecord, Line, RecordError, bare_lines, quoted, with_hyphens
from .notation import moves_in
from .position import IllegalMove, Position
from .record import BOT_LEVELS, RIVAL_ID, Record, Seat, Variant, hands_from
from .scoring import WinnerBy
from .sections import Sections, records_in
from .tiles import COLOUR_WORDS, TILE_COUNT, Colour, Hand, Move, Pattern
from .turn import Turn

_COLOURS = {word: colour for colour in Colour for word in (str(colour), colour.value.lower())}
_COUNTS = re.compile(r"\+?([0-9]{1,9}) +\+?([0-9]{1,9})(?: +|$)")
_LEVEL = r"[0-9]{1,9}(?: *[.,] *[0-9]{1,9})?"
_BOT = re.compile(rf"bot +\+?({_LEVEL})(?: +({RIVAL_ID}))?", re.IGNORECASE)


def load_record(path: Path) -> Record:
    """Read the record in a file. Raises RecordError, also where the file cannot be read."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # a name that no file can have is a ValueError
        unreadable = Message("it is not a readable file")
        cause = system_words(error) if isinstance(error, OSError) else unreadable
        name = quoted(path.name or str(path))
        raise RecordError(
            Message("Cannot open {file}: {cause}.", file=name, cause=cause)
        ) from error
    return read_record(data)


def read_record(source: bytes | str) -> Record:
    """Read a record and check every move in it. Raises RecordError.

    Of several that are one game at different lengths, as in a reply, it reads the longest.
    """
    return read_with_end(source)[0]


def read_with_end(source: bytes | str) -> tuple[Record, Position]:
    """The record, and where its moves and its redo lead, which checking them has found."""
    records = records_in(bare_lines(source))
    longest = next(records)
    setup = _setup(longest)
    turns: list[Turn] = []
    _follow(setup, longest, turns)
    for other in records:
        known = len(turns)
        if _setup(other) != setup or not _follow(setup, other, turns):
            raise Line(other.title, "").error(
                Message("this record differs from the one above, so give only one of them")
            )
        longest = other if len(turns) > known else longest
    played = len(turns)
    for line, move in moves_in(longest.keys.get("redo", Line(0, "")), is_redo=True):
        turns.append(_turn(setup, turns, line, move, redo_after=played))
    moves = tuple(turn.move for turn in turns)
    return replace(setup, moves=moves[:played], redo=moves[played:]), _end(setup, turns)


def _follow(setup: Record, sections: Sections, turns: list[Turn]) -> bool:
    """Add the record's moves that go beyond these turns, and say whether the others agree."""
    for index, (line, move) in enumerate(moves_in(sections.keys["moves"])):
        if index == len(turns):
            turns.append(_turn(setup, turns, line, move))
        elif move != turns[index].move:
            return False
    return True


def _end(setup: Record, turns: list[Turn]) -> Position:
    return turns[-1].after if turns else setup.opening


def _turn(
    setup: Record, turns: list[Turn], line: Line, move: Move, redo_after: int | None = None
) -> Turn:
    try:
        return setup.turn(_end(setup, turns), move)
    except IllegalMove as refusal:
        count, reason = len(turns) + 1 - (redo_after or 0), refusal.args[0]
        cause = (
            Message(
                "move {count}, {move}, is illegal because {reason}",
                count=count,
                move=move,
                reason=reason,
            )
            if redo_after is None
            else Message(
                "redo move {count}, {move}, is illegal because {reason}",
                count=count,
                move=move,
                reason=reason,
            )
        )
        raise line.error(cause, IllegalRecord) from refusal


def _setup(sections: Sections) -> Record:
    """The record without its moves."""
    keys = sections.keys
    variant = _variant(keys["variant"]) if "variant" in keys else Variant.ORIGINAL
    bag = _bag(keys, variant)
    seats, hands = _seats(sections.seats, variant)
    return Record(
        seats=seats,
        hands=hands_from(bag, seats, variant) if bag else hands,
        variant=variant,
        bag=bag,
        winner_by=_winner_by(keys["winner-by"]) if "winner-by" in keys else WinnerBy.HEXAGONS,
        date=_date(keys["date"]) if "date" in keys else None,
    )


def _variant(line: Line) -> Variant:
    try:
        return Variant(line.text.lower())
    except ValueError:
        raise line.error(
            Message(
                "the variant must be original, random or tactical, not {text}",
                text=quoted(line.text),
            )
        ) from None


def _winner_by(line: Line) -> WinnerBy:
    try:
        return WinnerBy(line.text.lower())
    except ValueError:
        raise line.error(
            Message("Winner-by must be hexagons or points, not {text}", text=quoted(line.text))
        ) from None


def _date(line: Line) -> datetime.date:
    try:
        return datetime.datetime.strptime(with_hyphens(line.text[:40]), "%Y-%m-%d").date()
    except ValueError:
        raise line.error(
            Message("{text} is not a date such as 2026-12-25", text=quoted(line.text))
        ) from None


def _bag(keys: dict[str, Line], variant: Variant) -> tuple[Pattern, ...]:
    line = keys.get("bag")
    if variant is Variant.ORIGINAL:
        if line:
            raise line.error(Message("only the random and tactical variants have a bag"))
        return ()
    if line is None:
        raise keys["variant"].error(
            Message('the {variant} variant needs a "Bag:" line', variant=variant.value)
        )
    letters = "".join(line.text.split()).upper()
    if stray := re.search("[^AB]", letters):
        raise line.error(Message("the bag holds only A and B, not {text}", text=quoted(stray[0])))
    if len(letters) != TILE_COUNT:
        raise line.error(Message("the bag must hold 48 tiles, not {count}", count=len(letters)))
    return tuple(map(Pattern, letters))


def _seats(lines: list[Line], variant: Variant) -> tuple[tuple[Seat, ...], tuple[Hand, ...]]:
    """The seats and, in the original game, their hands."""
    if len(lines) < 2:
        raise RecordError(
            Message("A game has two or three seats, and this record has {count}.", count=len(lines))
        )
    seats: list[Seat] = []
    hands: list[Hand] = []
    for line in lines:
        word, _, rest = line.text.partition(" ")
        colour, rest = _COLOURS.get(word.lower()), rest.lstrip()
        if colour is None:
            raise line.error(
                Message("a seat's colour is red, white or blue, not {text}", text=quoted(word))
            )
        if any(seat.colour is colour for seat in seats):
            raise line.error(Message("two seats are {colour}", colour=COLOUR_WORDS[colour]))
        counts = _COUNTS.match(rest)
        if variant is Variant.ORIGINAL:
            hands.append(_hand(line, colour, counts, variant.hand_size(len(lines))))
        elif counts:
            raise line.error(
                Message(
                    "in the {variant} variant a seat has no counts of A and B",
                    variant=variant.value,
                )
            )
        seats.append(_seat(line, colour, rest[counts.end() :] if counts else rest))
    return tuple(seats), tuple(hands)


def _hand(line: Line, colour: Colour, counts: re.Match[str] | None, size: int) -> Hand:
    if counts is None:
        raise line.error(
            Message("the seat needs its counts of A and B, which add up to {size}", size=size)
        )
    hand = Hand(colour, int(counts[1]), int(counts[2]))
    if (total := hand.a + hand.b) != size:
        raise line.error(
            Message(
                "the counts of A and B must add up to {size}, not {total}", size=size, total=total
            )
        )
    return hand


def _seat(line: Line, colour: Colour, who: str) -> Seat:
    kind, _, name = who.partition(" ")
    if kind.lower() in ("", "human"):
        return Seat(colour, name)
    bot = _BOT.fullmatch(who)
    if bot and (level := float(bot[1].replace(" ", "").replace(",", "."))) in BOT_LEVELS:
        return Seat(colour, level=level, rival=bot[2] or "")
    raise line.error(
        Message(
            'a player is "human" or "bot" with a level from 1 to 8 in halves, not {text}',
            text=quoted(who),
        )
    )
