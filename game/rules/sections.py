"""Finds the records in a text, such as a mail with older ones quoted, and cuts each into parts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..text import Message
from .lines import Line, NewerRecord, RecordError, numbered, quoted, with_hyphens
from .notation import CLOSERS, MOVE, looks_like_a_move
from .tiles import Colour
from .writer import FORMAT_VERSION

_KEYS = (
    "seat",
    "variant",
    "bag",
    "winner-by",
    "tiles",
    "head-start",
    "resigned",
    "date",
    "redo",
    "moves",
)
_TITLE = re.compile(r"(?<![a-z])hexagony +\+?([0-9]{1,40})$", re.IGNORECASE)
_SEAT_KEY = re.compile(r"seat *:", re.IGNORECASE)
_BAG_LETTERS = re.compile(r"[AB ]+", re.IGNORECASE)
COLOUR_NAMES = {word: colour for colour in Colour for word in (str(colour), colour.value.lower())}
_COLOUR = "|".join(COLOUR_NAMES)
# No two runs of spaces stand side by side in it, or a long run would be tried in every split.
GIFT = re.compile(rf"({_COLOUR}) *(?:: *)?([+-]?[0-9]{{1,9}})(?![0-9]) *(?:[,;] *)?")
"""The pattern for one seat's entry in a "Head-start:" line, such as "red 3"."""
_MAY_STAND_BELOW = {
    "resigned": _COLOUR,
    "head-start": f"(?:{GIFT.pattern})+",
    "winner-by": "hexagons|points",
}
"""The keys that are read even below the moves, each with the pattern for its value."""
_KEY_BELOW = re.compile(rf"\n({'|'.join(_MAY_STAND_BELOW)}) *:(.*)")


class Sections(NamedTuple):
    """One record's text, split into the values of its "Key: value" lines.

    A value may run on over several lines.
    """

    title: int
    """The number of the line on which the record starts."""
    seats: list[Line]
    keys: dict[str, Line]
    """The value of each key but `seat`. That of `moves` is all the text up to the next record."""


class _Title(NamedTuple):
    """A line such as "HexAgony 3", with which a record starts."""

    number: int
    version: int
    chat: str
    """The text that stands before the title on the same line."""
    has_seats: bool = False


def records_in(texts: list[str]) -> Iterator[Sections]:
    """Yield the sections of each record in the lines. Raises RecordError if there is none."""
    title = _title(texts, after=0)
    if title is None:
        raise RecordError(Message('This is not a record: it has no line such as "HexAgony 3".'))
    while title:
        _check_version(title)
        sections = _heading(texts, title.number)
        start = sections.keys["moves"]
        title = _title(texts, after=start.number)
        if title and not title.has_seats:
            title = None  # only a signature, or the like
        below = (
            [*texts[start.number : title.number - 1], title.chat]
            if title
            else texts[start.number :]
        )
        sections.keys["moves"] = Line(start.number, "\n".join([start.text, *below]))
        _add_keys_below(sections)
        yield sections


def _add_keys_below(sections: Sections) -> None:
    """Add the keys that can change the winner, where someone has typed them under the moves."""
    start, text = sections.keys["moves"]
    for found in _KEY_BELOW.finditer(with_hyphens(text).lower()):
        key, value = found[1], found[2].strip().rstrip(f"{CLOSERS} ")
        if re.fullmatch(_MAY_STAND_BELOW[key], value):
            offset = found.string.count("\n", 0, found.end())
            if key in sections.keys:
                raise _repeated(Line(start + offset, text.split("\n")[offset]))
            sections.keys[key] = Line(start + offset, value)


def _repeated(line: Line) -> RecordError:
    written = quoted(line.text.partition(":")[0].strip())
    return line.error(Message("the key {key} is repeated", key=written))


def _title(texts: list[str], after: int) -> _Title | None:
    """Return the last title that comes before the next "Seat:" line, from below line `after`."""
    title = None
    for number, text in numbered(texts, after):
        if _SEAT_KEY.match(text):
            if title:
                return title._replace(has_seats=True)
        elif found := _TITLE.search(text):
            title = _Title(number, int(found[1]), text[: found.start()])
    return title


def _check_version(title: _Title) -> None:
    line, version = Line(title.number, ""), title.version
    if version > FORMAT_VERSION:
        raise line.error(
            Message(
                "this record has format version {version} and needs a newer HexAgony",
                version=version,
            ),
            NewerRecord,
        )
    if version < 1:
        raise line.error(Message("there is no format version {version}", version=version))


def _heading(texts: list[str], title: int) -> Sections:
    """Read a record's "Key: value" lines, from below its title down to "Moves:"."""
    seats: list[Line] = []
    spans: dict[str, tuple[Line, int]] = {}  # each key's first line, and the number of its last
    key = ""
    for line in numbered(texts, after=title):
        if _is_wrapped(key, line.text):
            spans[key] = spans[key][0], line.number
            continue
        key, value = _key_and_value(line)
        if key in spans:
            raise _repeated(line)
        if key != "seat":
            spans[key] = value, line.number
        elif len(seats) == len(Colour):
            raise line.error(Message("this is a fourth seat, and a game has two or three"))
        else:
            seats.append(value)
        if key == "moves":
            keys = {
                name: Line(first.number, "\n".join([first.text, *texts[first.number : last]]))
                for name, (first, last) in spans.items()
            }
            return Sections(title, seats, keys)
    raise RecordError(Message('The record has no "Moves:" line.'))


def _is_wrapped(key: str, text: str) -> bool:
    """Return whether a line continues the value of the key above, which mail has wrapped."""
    if key == "bag":
        return bool(_BAG_LETTERS.fullmatch(text))
    if key != "redo" or text.partition(":")[0].strip().lower() in _KEYS:
        return False
    return looks_like_a_move(with_hyphens(text))


def _key_and_value(line: Line) -> tuple[str, Line]:
    written, colon, rest = line.text.partition(":")
    key = with_hyphens(written).strip().lower()
    if MOVE.match(with_hyphens(line.text)):
        raise line.error(Message('the line "Moves:" must come before the first move'))
    if not colon:
        raise line.error(
            Message('{text} is not a line of the form "Key: value"', text=quoted(line.text))
        )
    if key not in _KEYS:
        raise line.error(
            Message("{key} is not a key that a record can have", key=quoted(written.strip()))
        )
    return key, Line(line.number, rest.strip())
