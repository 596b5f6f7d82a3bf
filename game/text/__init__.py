"""Translates every sentence and number that a player sees, through gettext.

A template is a whole sentence or label, written out where it is used, with named fields.
`tr` translates at once. A `Message` is for words that are made before they are shown.
"""

from __future__ import annotations

from gettext import NullTranslations
from typing import Any, NamedTuple

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Translate with this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(template: str, /, **fields: object) -> str:
    """Return a template in the player's language, with its fields filled in."""
    return _fill(_catalogue.gettext(template), fields)


def tr_n(one: str, many: str, count: int, /, **fields: object) -> str:
    """Return the singular or the plural template, translated and filled in, to suit a count.

    The count is also the field `count`.
    """
    return _fill(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def grouped(number: float) -> str:
    """Return a number as text, with the player's separator between its thousands."""
    return format(_Number(number), ",")


def decimal(number: float, places: int) -> str:
    return format(_Number(number), f".{places}f")


def percent(share: float) -> str:
    return format(_Number(share), ".0%")


def signed(change: float, places: int = 0) -> str:
    """Return a number as text with a plus sign, or with a minus sign of the same width."""
    return format(_Number(round(change, places) or 0), f"+.{places}f").replace("-", "−")


class Message(str):
    """An English string that keeps its template and fields, so it can be translated later.

    Programs and terminals get the English. The window shows it `translated`.
    """

    template: str
    fields: dict[str, object]

    def __new__(cls, template: str, /, **fields: object) -> Message:
        message = super().__new__(cls, template.format(**fields) if fields else template)
        message.template, message.fields = template, fields
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)

    def translated(self) -> str:
        return tr(self.template, **self.fields)


class Plural(Message):
    """A message with a singular and a plural form, chosen by a count.

    The count is also the field `count`.
    """

    forms: tuple[str, str, int]

    def __new__(cls, one: str, many: str, count: int, /, **fields: object) -> Plural:
        message = super().__new__(cls, one if count == 1 else many, count=count, **fields)
        assert isinstance(message, Plural)
        message.forms = one, many, count
        return message

    def translated(self) -> str:
        return tr_n(*self.forms, **self.fields)


def translated(words: str | Exception) -> str:
    """Return a message, or an error's message, in the player's language.

    Other text, such as a name, is returned as it is.
    """
    message = words.args[0] if isinstance(words, Exception) else words
    return message.translated() if isinstance(message, Message) else str(message)


class _Number(NamedTuple):
    """A number that is formatted with the separators of the player's language."""

    value: float

    def __format__(self, spec: str) -> str:
        # Translators: How your language writes a number. Change only the comma and the point,
        # and put a no-break space before the % if there should be one.
        sample = tr("1,234.5%")
        signs = {ord(","): sample[1], ord("."): sample[5], ord("%"): sample[7:]}
        return format(self.value, spec).translate(signs)


def _fill(template: str, fields: dict[str, object]) -> str:
    if not fields:
        return template
    return template.format_map({name: _localised(field) for name, field in fields.items()})


def _localised(field: object) -> object:
    if isinstance(field, Message):
        return field.translated()
    return _Number(field) if isinstance(field, int | float) else field
