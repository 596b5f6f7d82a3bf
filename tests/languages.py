"""A made-up language to test with, and helpers that read the real catalogues."""

import re
from functools import cache
from gettext import NullTranslations
from string import Formatter

from game.rules import Colour, Score, WinnerBy, verdict
from game.system.resources import TRANSLATIONS
from game.text import Message, Plural
from tools import translations

_LEVEL = [Score(Colour.RED, 12, False), Score(Colour.BLUE, 12, True)]
_LONG = {
    "name": Message("Wizard"),
    "own": Message("white"),
    "other": Message("white"),
    "reason": Message("a tile must touch one that is already down"),
    "result": verdict(_LEVEL, WinnerBy.HEXAGONS, {colour: colour.label for colour in Colour}),
    "cause": Message("another HexAgony is using the folder"),
    "file": "2026-12-25-061536-2bed17ca.hexagony",
}


class Bracketed(NullTranslations):
    """A translation that puts English in brackets, so that untranslated text stands out.

    A sentence that is not in the template gets no brackets.
    """

    def gettext(self, message):
        is_words = message in template() and re.search("[a-z]|VS", message)
        return f"[{message}]" if is_words else message

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return f"[{form}]" if one in template() else form


@cache
def template():
    with translations.TEMPLATE.open("rb") as file:
        return translations.read_po(file)


def messages_in(*places):
    """Yield the messages of these source files or folders, with long but likely words filled in."""
    for entry in template():
        if any(place.startswith(places) for place, _ in entry.locations):
            forms = entry.id if entry.pluralizable else (entry.id,)
            names = {name for _, name, *_ in Formatter().parse(forms[-1]) if name} - {"count"}
            fields = {name: _LONG.get(name, 12) for name in names}
            if entry.pluralizable:
                yield Plural(*forms, 2, **fields)
            else:
                yield Message(*forms, **fields, **{"count": 2} if "{count" in entry.id else {})


def is_german(text):
    """Return whether the text holds a whole sentence of the German catalogue."""
    return any(re.search(pattern, text) for pattern in _german())


@cache
def _german():
    long = [each.string for each in translations.read(TRANSLATIONS / "de.po") if each.id]
    parts = (Formatter().parse(each) for each in long if isinstance(each, str) and len(each) > 40)
    return [".*".join(re.escape(words) for words, *_ in each) for each in parts]
