"""Splits a saved, pasted or mailed record into clean lines, and defines the reader's errors."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..text import Message
from .record import plain_text

MAX_BYTES = 1_000_000
_QUOTE_LENGTH = 40
_LINE_END = re.compile(r"\r\n?|[\x85\u2028\u2029]")
_MINUSES = "−⁻₋˗⁃➖"  # those that Unicode does not class as dashes
_ODD_SPACE = re.compile(r"[^\S \n]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")  # left by web pages and chat


class RecordError(ValueError):
    """The error for a record that cannot be read. Its message is one sentence, for a player."""


class NewerRecord(RecordError):
    """The error for a record in a later format than this version knows."""


class IllegalRecord(RecordError):
    """The error for a well-formed record with a move that the rules refuse."""


class Line(NamedTuple):
    """A piece of a record's text, with the number of the line on which it starts."""

    number: int
    text: str

    def error(self, cause: Message, kind: type[RecordError] = RecordError) -> RecordError:
        return kind(Message("Line {number}: {cause}.", number=self.number, cause=cause))


def quoted(text: str) -> str:
    """Return a user's text in quotation marks, shortened and made safe to show in a message."""
    cut = text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 1] + "…"
    return f'"{plain_text(cut)}"'


def with_hyphens(text: str) -> str:
    """Return the text with every dash and minus sign as a hyphen.

    Word processors turn hyphens into those.
    """
    return text.translate(
        {
            ord(sign): "-"
            for sign in set(text)
            if sign in _MINUSES or unicodedata.category(sign) == "Pd"
        }
    )


def bare_lines(source: bytes | str) -> list[str]:
    """Decode a record, and return its lines without indents, mail quoting or odd spaces.

    A comment becomes an empty line, so that the lines keep their numbers.
    """
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise RecordError(Message("This is over 1,000,000 bytes, far too long to be a record."))
    whole = _LINE_END.sub("\n", _INVISIBLE.sub("", _decode(data)))
    texts = (text.lstrip(" >") for text in _ODD_SPACE.sub(" ", whole).split("\n"))
    return [text.rstrip() if text and text[0] != "#" else "" for text in texts]


def numbered(texts: Sequence[str], after: int = 0) -> Iterator[Line]:
    """Yield the lines that are not empty, with their numbers, from below line `after`."""
    return (Line(at + 1, texts[at]) for at in range(after, len(texts)) if texts[at])


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("windows-1252", errors="replace")
