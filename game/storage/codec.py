"""Converts the stored classes to JSON and back, with cattrs. Each field becomes a key."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import is_dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_type_hints

from ..rules import Colour
from .disk import Content

if TYPE_CHECKING:
    from cattrs import BaseValidationError, Converter

_Value = TypeVar("_Value")
_COLOURS = {str(colour): colour for colour in Colour}
_COUNTS = range(10**9 + 1)


def new_converter() -> Converter:
    """Return a strict cattrs converter, to which a format can add hooks for its own classes.

    An `int` must be a count from 0. Any type may be `Annotated` with a range or a test for its
    values.
    """
    from cattrs import Converter  # imported late, as most commands run without it

    converter = Converter(unstruct_collection_overrides={frozenset: sorted, tuple: list})
    reads, writes = converter.register_structure_hook, converter.register_unstructure_hook
    # By default cattrs would read "3" as a number, and anything at all as text.
    reads(int, lambda value, _: _checked(_exactly(value, int), _COUNTS))
    reads(float, lambda value, _: value if type(value) is int else _exactly(value, float))
    for plain in (str, bool):
        reads(plain, _exactly)
    converter.register_structure_hook_func(
        lambda hint: hasattr(hint, "__metadata__"), partial(_read_annotated, converter)
    )
    converter.register_structure_hook_factory(is_dataclass, lambda kind: reader(converter, kind))
    reads(Colour, lambda value, _: _COLOURS[value])
    writes(Colour, str)
    return converter


def reader(converter: Converter, kind: type, /, **overrides: Any) -> Any:
    """Return the cattrs hook that reads a dataclass and checks its `Annotated` fields.

    The hook that cattrs makes by itself would ignore the annotations.
    """
    from cattrs import gen

    fields: dict[str, Any] = {
        name: gen.override(struct_hook=partial(_read_as, converter, hint))
        for name, hint in get_type_hints(kind, include_extras=True).items()
    }
    return gen.make_dict_structure_fn(kind, converter, **fields | overrides)


def salvage(converter: Converter, kind: type[_Value], content: Content) -> tuple[_Value, Content]:
    """Read as much of a JSON object as is valid, and return the value and the JSON used.

    A bad entry is left out, and a bad field gets its default.
    """
    from cattrs import BaseValidationError

    while True:
        try:
            return converter.structure(content, kind), content
        except BaseValidationError as error:
            content = deepcopy(content)
            if not _drop_faults(content, error):
                return kind(), {}


def _drop_faults(content: Any, error: BaseValidationError) -> bool:
    """Delete from the JSON the innermost parts that failed, and return whether there were any."""
    faults, _ = getattr(error, "group_exceptions", lambda: ([], []))()
    keyed = {getattr(note, "name", None) or note.index: fault for fault, note in faults}
    keys = range(len(content)) if isinstance(content, list) else content
    if not (isinstance(content, list | dict) and keyed and all(key in keys for key in keyed)):
        return False
    for key in sorted(keyed, reverse=True):
        if not _drop_faults(content[key], keyed[key]):
            del content[key]
    return True


def _read_as(converter: Converter, hint: Any, value: Any, _: object) -> Any:
    return converter.structure(value, hint)


def _read_annotated(converter: Converter, value: Any, hint: Any) -> Any:
    """Read a value of an `Annotated` type, and check it against the type's range or test."""
    kind, allowed = get_args(hint)
    read = _exactly if kind is int else converter.structure
    return _checked(read(value, kind), allowed)


def _exactly(value: Any, kind: type) -> Any:
    """Return the value if it is of exactly this type, and else raise TypeError."""
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _checked(value: Any, allowed: range | Callable[[Any], object]) -> Any:
    """Return the value if it is in the range or passes the test, and else raise ValueError."""
    if not (allowed(value) if callable(allowed) else value in allowed):
        raise ValueError(value)
    return value
