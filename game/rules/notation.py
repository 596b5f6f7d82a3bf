"""Moves as people write them, and where they give way to a signature or other text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..text import Message
from .grid import Cell
from .lines import Line, numbered, quoted, with_hyphens
from .tiles import FACES, Move

CLOSERS = ".\"'`~“”‘’„«»‹›"  # a full stop, a quotation mark or a code fence
_GAP = re.compile(r"[\s;,]*")
_CLOSE = re.compile(rf"[{CLOSERS} ;,]+$", re.MULTILINE)
# Any space in a move may be a line end, since mail folds lines where it likes.
MOVE = re.compile(
    r"(?:[0-9]+\s*[.)]\s*)?([+-]?[0-9]{1,9})\s*,\s*([+-]?[0-9]{1,9})\s*:\s*([A-Za-z]+)"
    rf"(?![^\s;,{CLOSERS}])"
)
_LIKE_A_MOVE = re.compile(
    r"[0-9] *, *[+-]?[0-9]+ *: *[RWB]"  # a cell with a colon and a colour
    r"|(?<![A-Z])[RWB]{6}(?![A-Z])"  # a face
    r"|^(?:[0-9]+ *[.)] *)?[+-]?[0-9]+ *, *[+-]?(?:[0-9]|$)",  # a cell, or a torn one, in front
    re.IGNORECASE,
)


def looks_like_a_move(line: str) -> bool:
    return bool(_LIKE_A_MOVE.search(line))


def moves_in(written: Line, is_redo: bool = False) -> Iterator[tuple[Line, Move]]:
    """Each move in a text of many lines, with the line on which it starts. Raises RecordError."""
    text = with_hyphens(written.text)
    at, count = 0, 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line = Line(written.number + text.count("\n", 0, at), text[at:].partition("\n")[0])
        found, count = MOVE.match(text, at), count + 1
        if found is None:
            is_remark = text[at - 1 : at] == "\n" and not looks_like_a_move(line.text)
            if not (is_remark or _CLOSE.match(text, at)):
                raise line.error(_misshapen(count, quoted(line.text), is_redo))
            _check_text_below(Line(line.number, text[at:]))
            return
        face = FACES.get(found[3].upper())
        if face is None:
            raise line.error(_no_such_face(count, quoted(found[3]), is_redo))
        yield line, Move(Cell(int(found[1]), int(found[2])), face)
        at = found.end()


def _check_text_below(below: Line) -> None:
    """It is ignored, unless that would drop a move in silence."""
    for offset, text in numbered(below.text.split("\n")):
        if looks_like_a_move(text):
            raise Line(below.number + offset - 1, text).error(
                Message(
                    "{text} looks like a move, but the moves end on line {end}",
                    text=quoted(text),
                    end=below.number,
                )
            )


def _misshapen(count: int, text: str, is_redo: bool) -> Message:
    if is_redo:
        return Message(
            "redo move {count} should look like 0,0:RRWWBB, not {text}", count=count, text=text
        )
    return Message("move {count} should look like 0,0:RRWWBB, not {text}", count=count, text=text)


def _no_such_face(count: int, face: str, is_redo: bool) -> Message:
    if is_redo:
        return Message(
            "redo move {count} has the face {face}, which no tile has", count=count, face=face
        )
    return Message("move {count} has the face {face}, which no tile has", count=count, face=face)
