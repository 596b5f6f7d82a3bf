"""Reads the lines above a record's moves: the seats, the deal and the house rules."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence

from ..text import Message
from .lines import Line, RecordError, quoted, with_hyphens
from .record import (
    BOT_LEVELS,
    LONGEST_NAME,
    RIVAL_ID,
    Record,
    Seat,
    Variant,
    hands_from,
    head_start_fault,
    short_game_fault,
)
from .scoring import NO_HEAD_START, HeadStart, WinnerBy
from .sections import COLOUR_NAMES, GIFT, Sections
from .tiles import COLOUR_WORDS, TILE_COUNT, Colour, Hand, Pattern

_COUNTS = re.compile(r"\+?([0-9]{1,9}) +\+?([0-9]{1,9})(?: +|$)")
_LEVEL = r"[0-9]{1,9}(?: *[.,] *[0-9]{1,9})?"
_BOT = re.compile(rf"bot +\+?({_LEVEL})(?: +({RIVAL_ID}))?", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def setup_in(sections: Sections) -> Record:
    """Return the record that a heading describes, with no moves. Raises RecordError."""
    keys = sections.keys
    variant = _variant(keys["variant"]) if "variant" in keys else Variant.ORIGINAL
    bag = _bag(keys, variant)
    if (count := len(sections.seats)) < 2:
        raise RecordError(
            Message("A game has two or three seats, and this record has {count}.", count=count)
        )
    size = _tiles(keys["tiles"], count, variant) if "tiles" in keys else variant.hand_size(count)
    seats, hands = _seats(sections.seats, variant, size)
    return Record(
        seats=seats,
        hands=hands_from(bag, seats, size) if bag else hands,
        variant=variant,
        bag=bag,
        winner_by=_winner_by(keys["winner-by"]) if "winner-by" in keys else WinnerBy.HEXAGONS,
        date=_date(keys["date"]) if "date" in keys else None,
        head_start=_head_start(keys["head-start"], seats)
        if "head-start" in keys
        else NO_HEAD_START,
    )


def resigner_in(sections: Sections) -> Colour | None:
    """Return the colour that the "Resigned:" line names, or None. Raises RecordError."""
    if (line := sections.keys.get("resigned")) is None:
        return None
    if (colour := COLOUR_NAMES.get(line.text.lower())) is None:
        raise line.error(
            Message("Resigned must be red, white or blue, not {text}", text=quoted(line.text))
        )
    return colour


def _tiles(line: Line, seats: int, variant: Variant) -> int:
    if not _NUMBER.fullmatch(text := with_hyphens(line.text)):
        raise line.error(Message("Tiles must be a number, not {text}", text=quoted(line.text)))
    if fault := short_game_fault(int(text), seats, variant):
        raise line.error(fault)
    return int(text)


def _head_start(line: Line, seats: Sequence[Seat]) -> HeadStart:
    text, given = with_hyphens(line.text).lower(), dict[Colour, int]()
    while text or not given:
        if not (gift := GIFT.match(text)):
            raise line.error(
                Message(
                    'a head start is a colour and a number, such as "red 3", not {text}',
                    text=quoted(line.text),
                )
            )
        if (colour := COLOUR_NAMES[gift[1]]) in given:
            raise line.error(Message("{player} has two head starts", player=colour.label))
        if fault := head_start_fault(colour, int(gift[2]), seats):
            raise line.error(fault)
        text, given[colour] = text[gift.end() :], int(gift[2])
    return HeadStart.giving(given)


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


def _seats(
    lines: list[Line], variant: Variant, size: int
) -> tuple[tuple[Seat, ...], tuple[Hand, ...]]:
    """Read the "Seat:" lines, and return the seats and, in the original game, their hands."""
    seats: list[Seat] = []
    hands: list[Hand] = []
    for line in lines:
        word, _, rest = line.text.partition(" ")
        colour, rest = COLOUR_NAMES.get(word.lower()), rest.lstrip()
        if colour is None:
            raise line.error(
                Message("a seat's colour is red, white or blue, not {text}", text=quoted(word))
            )
        if any(seat.colour is colour for seat in seats):
            raise line.error(Message("two seats are {colour}", colour=COLOUR_WORDS[colour]))
        counts = _COUNTS.match(rest)
        if variant is Variant.ORIGINAL:
            hands.append(_hand(line, colour, counts, size))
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
        if len(name.strip()) > LONGEST_NAME:
            raise line.error(Message("a name has at most {most} characters", most=LONGEST_NAME))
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
