"""Makes and reads the names of stored files.

A game and its copies have one result between them. The file's name carries that result's key, so a
kill cannot part the two, and the record stays what any program can read.
"""

from __future__ import annotations

import os
import re
import time
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..rules import Record

SUFFIX = ".hexagony"
_OURS = re.compile(r"-(?P<key>[0-9a-f]{8})(?P<replay>-replay)?\.hexagony$")
COPY = re.compile(r".*-(copy-of-[0-9a-f]{8}|[0-9a-f]{8}-replay)\.hexagony")
FIXED = re.compile(r"[a-z]+(-[0-9a-f]{8}){2}\.hexagony")


def stand_in(path: Path) -> Path:
    """Return the path to use in place of a file that cannot be used, as `settings-1.json`.

    Every release must agree on this name.
    """
    return path.with_stem(f"{path.stem}-1")


def new_name(ending: str = "") -> str:
    """Return a unique file name for a new game, made of the time and of random digits."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{ending}{SUFFIX}"


def copy_name(key: str | None) -> str:
    """Return a file name for a copy of a game, which shares the result that has this key.

    With no key, the copy can have no result.
    """
    return new_name(f"-copy-of-{key}" if key else "-replay")


def fixed_name(word: str, text: str) -> str:
    """Return a file name for a game that is always the same for the same word and text."""
    return f"{word}-{_checksum(text)}-{_checksum(text[::-1])}{SUFFIX}"


def result_key(name: str, record: Record | None = None) -> str | None:
    """Return the key of a game's result from its file name, or None for a finished game's copy.

    A player may give one name to several games in turn, so for such a name the deal counts too.
    """
    if ours := _OURS.search(name):
        return None if ours["replay"] else ours["key"]
    if record:
        hands = (f"{hand.colour.value}{hand.a}" for hand in record.hands)
        names, bag = (seat.name for seat in record.seats), (tile.value for tile in record.bag)
        name = " ".join((name, str(record.date), *hands, *names, *bag))
    return _checksum(name)


def time_in(name: str) -> int:
    """Return the time with which a file name begins, in seconds, or 0 if it has none."""
    with suppress(ValueError):
        when = f"{name[:10]} {name[11:13]}:{name[13:15]}:{name[15:17]}"
        return int(datetime.fromisoformat(when).timestamp())
    return 0


def _checksum(text: str) -> str:
    return f"{zlib.crc32(ascii(text).encode()):08x}"
