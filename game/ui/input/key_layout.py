"""The keyboard's layout: which character each physical key has.

A key's place is its scancode, and its mark is its SDL key code.
"""

from __future__ import annotations

import sys

import pygame as pg

from .. import sdl
from .bindings import Key

PLACES = range(pg.KSCAN_A, pg.KSCAN_LCTRL)
"""The scancodes of all keys except the modifiers, such as Ctrl and Shift."""
_US_PLACES = {
    **{pg.K_a + letter: pg.KSCAN_A + letter for letter in range(26)},
    pg.K_MINUS: pg.KSCAN_MINUS,
    pg.K_EQUALS: pg.KSCAN_EQUALS,
}
# These were chosen for where they lie, and the others for what they say.
_BY_PLACE = {code: _US_PLACES[code] for code in map(ord, "qewasd")}


class KeyLayout:
    """A snapshot of the keyboard's layout, which maps scancodes to key codes."""

    def __init__(self) -> None:
        self.marks = marks = {place: sdl.key_at(place) for place in PLACES}
        if marks[pg.KSCAN_Q] == pg.K_a and pg.K_MINUS not in marks.values():
            marks[pg.KSCAN_6] = pg.K_MINUS  # SDL gives the French top row as digits

    def places_of(self, key: Key) -> list[int]:
        """Return the scancodes at which a default key is found on this layout.

        Q, E, W, A, S and D keep their US positions. So does a letter that the layout lacks, or has
        in one of those six positions.
        """
        if key.code == pg.K_F11 and sys.platform == "darwin":
            return []  # macOS keeps it, to show the desktop
        taken = {} if key.ctrl else _BY_PLACE
        if key.code in taken:
            return [taken[key.code]]
        marked = [place for place, mark in self.marks.items() if mark == key.code]
        free = [place for place in marked if place not in taken.values()]
        return free or ([_US_PLACES[key.code]] if key.code in _US_PLACES else [])

    def place_of(self, code: int) -> int:
        """Return the scancode of the key with this key code, or 0 if there is none."""
        return next((place for place, mark in self.marks.items() if mark == code), 0)

    def second_mark(self, place: int) -> str:
        """Return the Latin letter that a key also shows on a non-Latin keyboard, or else ''."""
        if pg.KSCAN_A <= place <= pg.KSCAN_Z and pg.K_s not in self.marks.values():
            return chr(ord("A") + place - pg.KSCAN_A)
        return ""

    def character_at(self, place: int) -> str:
        """Return the character that the key with this scancode types, or '' if it types none."""
        mark = self.marks.get(place, 0)
        return chr(mark) if mark <= sys.maxunicode and chr(mark).isprintable() else ""
