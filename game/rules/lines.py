"""The lines of a record as people save, paste and mail them, and the errors that cite them."""

from __future__ import annotations

import codecs
import re
from typing import NamedTuple

from .record import plain_text

MAX_BYTES = 1_000_000
_QUOTE_LENGTH = 40
_LINE_END = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S \n]")
_INVISIBLE = "\ufeff\u200b"


class RecordError(ValueError):
    """A record that cannot be read. The message is one sentence, fit to show to a player."""


class NewerRecord(RecordError):
    """A record in a later format than this version knows."""


class IllegalRecord(RecordError):
    """A well-formed record with a move that the rules refuse."""


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str, kind: type[RecordError] = RecordError) -> RecordError:
        return kind(f"Line {self.number}: {cause}.")


def quoted(text: str) -> str:
    """Input made short and harmless, to stand in a message."""
    cut = text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 1] + "…"
    return f'"{plain_text(cut)}"'


def with_hyphens(text: str) -> str:
    """Word processors turn a hyphen into a minus sign or a dash."""
    return text.replace("−", "-").replace("–", "-")


def meaningful_lines(source: bytes | str) -> list[Line]:
    """The lines that say something, without indents, mail quoting, comments or odd spaces."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise RecordError(f"This is over {MAX_BYTES:,} bytes, far too long to be a record.")
    texts = _ODD_SPACE.sub(" ", _LINE_END.sub("\n", _decode(data))).split("\n")
    bare = (text.lstrip(" >" + _INVISIBLE).rstrip(" " + _INVISIBLE) for text in texts)
    return [Line(number, text) for number, text in enumerate(bare, 1) if text and text[0] != "#"]


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("windows-1252", errors="replace")
