"""Reads the moves of a record as people write them, up to any signature or other text."""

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


def moves_in(written: Line) -> Iterator[tuple[Line, Move]]:
    """Yield each move in a text, with the line on which it starts. Raises RecordError."""
    text = with_hyphens(written.text)
    at, count = 0, 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line = Line(written.number + text.count("\n", 0, at), text[at:].partition("\n")[0])
        found, count = MOVE.match(text, at), count + 1
        if found is None:
            is_remark = text[at - 1 : at] == "\n" and not looks_like_a_move(line.text)
            if not (is_remark or _CLOSE.match(text, at)):
                raise line.error(
                    Message(
                        "move {count} should look like 0,0:RRWWBB, not {text}",
                        count=count,
                        text=quoted(line.text),
                    )
                )
            _check_text_below(Line(line.number, text[at:]))
            return
        face = FACES.get(found[3].upper())
        if face is None:
            raise line.error(
                Message(
                    "move {count} has the face {face}, which no tile has",
                    count=count,
                    face=quoted(found[3]),
                )
            )
        yield line, Move(Cell(int(found[1]), int(found[2])), face)
        at = found.end()


def _check_text_below(below: Line) -> None:
    """Raise RecordError if the text below the moves has something that looks like a move.

    That text is ignored, and no move may be dropped in silence.
    """
    for offset, text in numbered(below.text.split("\n")):
        if looks_like_a_move(text):
            raise Line(below.number + offset - 1, text).error(
                Message(
                    "{text} looks like a move, but the moves end on line {end}",
                    text=quoted(text),
                    end=below.number,
                )
            )
