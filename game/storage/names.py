"""The names of saved games, which also say of which game each is a copy.

A game and its copies are one *family*, and have one result between them. The name carries that,
so it cannot be parted from the file by a kill, and a record stays what any version can read.
"""

from __future__ import annotations

import os
import re
import time
import zlib

SUFFIX = ".hexagony"
_OURS = re.compile(r"(?P<copy>-copy-of)?-(?P<family>[0-9a-f]{8})(?P<replay>-replay)?\.hexagony$")


def new_name() -> str:
    """Made of the time and of chance, so that neither a player nor a window picks it."""
    return f"{_fresh_stem()}{SUFFIX}"


def name_for(key: str) -> str:
    """For a game that a later launch must be able to find."""
    halves = (zlib.crc32(ascii(text).encode()) for text in (key, key[::-1]))
    return f"stage-{'-'.join(f'{half:08x}' for half in halves)}{SUFFIX}"


def copy_name(original: str, is_finished: bool = False) -> str:
    family = None if is_finished else family_of(original)
    return f"{_fresh_stem()}-{f'copy-of-{family}' if family else 'replay'}{SUFFIX}"


def is_copy(name: str) -> bool:
    ours = _OURS.search(name)
    return bool(ours and (ours["copy"] or ours["replay"]))


def family_of(name: str) -> str | None:
    """None for a copy of a finished game, which can have no result of its own."""
    if ours := _OURS.search(name):
        return None if ours["replay"] else ours["family"]
    return f"{zlib.crc32(os.fsencode(name)):08x}"


def _fresh_stem() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"
