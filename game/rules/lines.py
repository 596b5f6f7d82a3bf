"""The lines of a record as people save, paste and mail them, and the errors that cite them."""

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
_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_MINUSES = "−⁻₋˗⁃➖"  # those that Unicode does not class as dashes
_ODD_SPACE = re.compile(r"[^\S \n]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")  # left by web pages and chat


class RecordError(ValueError):
    """A record that cannot be read. The message is one sentence, fit to show to a player."""


class NewerRecord(RecordError):
    """A record in a later format than this version knows."""


class IllegalRecord(RecordError):
    """A well-formed record with a move that the rules refuse."""


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: Message, kind: type[RecordError] = RecordError) -> RecordError:
        return kind(Message("Line {number}: {cause}.", number=self.number, cause=cause))


def quoted(text: str) -> str:
    """Input made short and harmless, to stand in a message."""
    cut = text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 1] + "…"
    return f'"{plain_text(cut)}"'


def with_hyphens(text: str) -> str:
    """Word processors turn a hyphen into a minus sign or a dash."""
    return text.translate(
        {
            ord(sign): "-"
            for sign in set(text)
            if sign in _MINUSES or unicodedata.category(sign) == "Pd"
        }
    )


def bare_lines(source: bytes | str) -> list[str]:
    """Every line, without its indent, mail quoting and odd spaces. A comment is left empty."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise RecordError(Message("This is over 1,000,000 bytes, far too long to be a record."))
    whole = _INVISIBLE.sub("", _decode(data))
    for ending in _LINE_ENDS:
        whole = whole.replace(ending, "\n")
    texts = (text.lstrip(" >") for text in _ODD_SPACE.sub(" ", whole).split("\n"))
    return [text.rstrip() if text and text[0] != "#" else "" for text in texts]


def numbered(texts: Sequence[str], after: int = 0) -> Iterator[Line]:
    """The lines that say something, from the one after the line numbered `after`."""
    return (Line(at + 1, texts[at]) for at in range(after, len(texts)) if texts[at])


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("windows-1252", errors="replace")
