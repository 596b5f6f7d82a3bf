"""Every sentence that a player sees passes through here, on its way to gettext.

A template is a whole sentence or label, written out where it is used, with named fields.
`tr` translates at once. A `Message` is for words that are made before they are shown.
"""

from __future__ import annotations

from gettext import NullTranslations
from typing import Any, NamedTuple

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Speak this catalogue's language from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(template: str, /, **fields: object) -> str:
    return _fill(_catalogue.gettext(template), fields)


def tr_n(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits the count, which is also the field `count`."""
    return _fill(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def grouped(number: float) -> str:
    """With its thousands set apart."""
    return format(_Number(number), ",")


def decimal(number: float, places: int) -> str:
    return format(_Number(number), f".{places}f")


def percent(share: float) -> str:
    return format(_Number(share), ".0%")


def signed(change: float, places: int = 0) -> str:
    """With a plus, or a minus as wide as one."""
    return format(_Number(round(change, places) or 0), f"+.{places}f").replace("-", "−")


class Message(str):
    """English to a program or a terminal. The window has it `translated`."""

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

    def worded(self, english: str) -> Message:
        """The same to the window, but these words to a program or a terminal."""
        message = Message(english)
        message.template, message.fields = self.template, self.fields
        return message


class Plural(Message):
    """A message that depends on a count, which is also the field `count`."""

    forms: tuple[str, str, int]

    def __new__(cls, one: str, many: str, count: int, /, **fields: object) -> Plural:
        message = super().__new__(cls, one if count == 1 else many, count=count, **fields)
        assert isinstance(message, Plural)
        message.forms = one, many, count
        return message

    def translated(self) -> str:
        return tr_n(*self.forms, **self.fields)


def translated(words: str | Exception) -> str:
    """A message, or an error's, in the player's language. Other text, such as a name, stays."""
    message = words.args[0] if isinstance(words, Exception) else words
    return message.translated() if isinstance(message, Message) else str(message)


class _Number(NamedTuple):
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
