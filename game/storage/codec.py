"""Turns the stored classes into JSON and back, with cattrs. Their fields are the formats' keys."""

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
    """Return a strict converter, to which a format can add the hooks of its own classes.

    An `int` is a count. Any type may be `Annotated` with a range or a test for its values.
    """
    from cattrs import Converter  # only now, as most commands install nothing

    converter = Converter(unstruct_collection_overrides={frozenset: sorted, tuple: list})
    reads, writes = converter.register_structure_hook, converter.register_unstructure_hook
    # By itself it would make a number of "3", and text of anything.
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
    """Return the hook that reads a dataclass. cattrs' own would ignore what is `Annotated`."""
    from cattrs import gen

    fields: dict[str, Any] = {
        name: gen.override(struct_hook=partial(_read_as, converter, hint))
        for name, hint in get_type_hints(kind, include_extras=True).items()
    }
    return gen.make_dict_structure_fn(kind, converter, **fields | overrides)


def salvage(converter: Converter, kind: type[_Value], content: Content) -> tuple[_Value, Content]:
    """Return the value, and the part of the content that made sense.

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
    """Take out the innermost parts that the error names, and say whether that can mend it."""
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
    kind, allowed = get_args(hint)
    read = _exactly if kind is int else converter.structure
    return _checked(read(value, kind), allowed)


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _checked(value: Any, allowed: range | Callable[[Any], object]) -> Any:
    if not (allowed(value) if callable(allowed) else value in allowed):
        raise ValueError(value)
    return value
