"""The game's own two fonts, and the system's for the scripts that they lack."""

from __future__ import annotations

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame
from pygame import freetype

from .theme import DISPLAY

_DISPLAY = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
_OWN = Path(font_source_sans_pro.__file__).parent / "files"
# Plain faces that come with Windows, macOS or Linux. Any other is tried after these.
_LIKED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "arialunicodems"),
    *("notosans", "notosanscjksc", "dejavusans", "wenquanyimicrohei"),
)
# A script's code is the start of its name, but for these.
_SCRIPTS = {
    "Tami": "Taml", "Guja": "Gujr", "Gurm": "Guru", "Kann": "Knda", "Mala": "Mlym",
    "Khme": "Khmr", "Myan": "Mymr", "Oriy": "Orya", "Tibe": "Tibt", "Syri": "Syrc",
}  # fmt: skip
_stand_ins: dict[str, str | None] = {}
"""For each character met so far, the system's font that is used for it, if one is."""


def own_font(weight: str, text: str = "") -> Path:
    """Return the file of the game's font of this weight, for a line of text.

    The display font has the letters of western Europe only. A line with others gets a bold font.
    """
    if weight != DISPLAY:
        return _source_sans(weight)
    return _DISPLAY if text.isascii() or all(map(_is_displayable, text)) else _source_sans("Bold")


@cache
def _source_sans(weight: str) -> Path:
    return _OWN / f"SourceSansPro-{weight}.otf"


@cache
def _is_displayable(character: str) -> bool:
    return character.isascii() or bool(_found_in(_DISPLAY, {character}))


def runs(text: str) -> list[tuple[str, str | None]]:
    """Split text into runs of one font, each with a system font's file, or None for our own."""
    if text.isascii():
        return [(text, None)]
    _find_stand_ins(set(text) - _stand_ins.keys())
    files = [_stand_ins[character] for character in text]
    for at in range(1, len(text) - 1):
        if text[at] == " " and files[at - 1] == files[at + 1]:
            files[at] = files[at - 1]  # so that words which read from the right keep their order
    pieces = groupby(zip(text, files, strict=True), key=lambda pair: pair[1])
    return [("".join(character for character, _ in piece), file) for file, piece in pieces]


def suit(font: pygame.font.Font, run: str) -> None:
    """Set a font's direction and script for a run, so that its letters order and join rightly."""
    from_right = unicodedata.bidirectional(run[0]) in ("R", "AL")
    font.set_direction(pygame.DIRECTION_RTL if from_right else pygame.DIRECTION_LTR)
    name = unicodedata.name(run[0], "")[:4].title().ljust(4)
    font.set_script(_SCRIPTS.get(name, name))


def _find_stand_ins(characters: set[str]) -> None:
    """Look for system fonts that have the characters which the game's own font lacks."""
    if not characters:
        return
    _stand_ins.update(dict.fromkeys(characters))
    lacking = characters - _found_in(own_font("Regular"), characters)
    for file in _system_fonts() if lacking else ():
        found = _found_in(file, lacking)
        _stand_ins.update(dict.fromkeys(found, file))
        if not (lacking := lacking - found):
            return


def _system_fonts() -> Iterator[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns of a system that cannot list its fonts
        names = set(pygame.font.get_fonts()) - {"lastresort"}  # which has a box for everything
    others = sorted(names.difference(_LIKED), key=lambda name: ("sans" not in name, name))
    liked = filter(names.__contains__, _LIKED)
    return filter(None, map(pygame.font.match_font, (*liked, *others)))


def _found_in(file: str | Path, characters: set[str]) -> set[str]:
    """Return those of the characters that a font has."""
    freetype.init()
    with suppress(OSError, pygame.error, ValueError):
        font = freetype.Font(file, 16)
        if font.scalable:
            return {character for character in characters if any(font.get_metrics(character))}
    return set()
