"""The stored classes as JSON. Their fields are the format's keys: see docs/reference/files.md."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import field, is_dataclass, make_dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints
from weakref import WeakValueDictionary

from ..rules import Colour, Record, read_record, write_record
from ..storage.document import Content
from .players import Part, Player, Tally

if TYPE_CHECKING:
    from cattrs import BaseValidationError, Converter

_Value = TypeVar("_Value")
Parts = tuple[Part[Any], ...]
_COLOURS = {str(colour): colour for colour in Colour}
_COUNTS = range(10**9 + 1)
_records: WeakValueDictionary[str, Record] = WeakValueDictionary()
"""The records in use, by their text. Reading one again would replay all its moves."""


def to_json(value: object, parts: Parts = ()) -> Content:
    content: Content = _converter(parts).unstructure(value)
    return content


def from_json(kind: type[_Value], content: Content, parts: Parts = ()) -> tuple[_Value, bool]:
    """The value, and whether all of it could be read. A bad field gets its default."""
    if not content:
        return kind(), True
    from cattrs import BaseValidationError

    kept = content
    while True:
        try:
            return _converter(parts).structure(kept, kind), kept is content
        except BaseValidationError as error:
            kept = deepcopy(content) if kept is content else kept
            if not _drop_faults(kept, error):
                return kind(), False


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


@cache
def _converter(parts: Parts) -> Converter:
    """Made when first wanted, as the commands that install nothing import this package too."""
    from cattrs import Converter, cols, gen

    converter = Converter(unstruct_collection_overrides={frozenset: sorted, tuple: list})
    reads, writes = converter.register_structure_hook, converter.register_unstructure_hook
    # By itself it would make a number of "3", and text of anything.
    reads(int, _number)
    converter.register_structure_hook_func(lambda kind: hasattr(kind, "__metadata__"), _number)
    for plain in (str, bool):
        reads(plain, _exactly)

    def read_as(hint: Any, value: Any, _: object) -> Any:
        return converter.structure(value, hint)

    def with_ranges(kind: type, /, **overrides: Any) -> Any:
        """cattrs drops what is `Annotated` from a dataclass's types, so each is given to it."""
        fields: dict[str, Any] = {
            name: gen.override(struct_hook=partial(read_as, hint))
            for name, hint in get_type_hints(kind, include_extras=True).items()
        }
        return gen.make_dict_structure_fn(kind, converter, **fields | overrides)

    converter.register_structure_hook_factory(is_dataclass, lambda kind: with_ranges(kind))
    converter.register_structure_hook_factory(
        cols.is_namedtuple, lambda kind: cols.namedtuple_dict_structure_factory(kind, converter)
    )
    converter.register_unstructure_hook_factory(
        cols.is_namedtuple, lambda kind: cols.namedtuple_dict_unstructure_factory(kind, converter)
    )
    reads(Tally, lambda value, _: Tally(*converter.structure(value, tuple[int, int, int])))
    writes(Tally, list)
    reads(Colour, lambda value, _: _COLOURS[value])
    writes(Colour, str)
    for moment in (datetime.date, datetime.datetime):
        reads(moment, lambda value, kind: kind.fromisoformat(value))
        writes(moment, moment.isoformat)
    reads(
        Record, lambda text, _: _records.get(text) or _known(text, read_record(_exactly(text, str)))
    )
    writes(Record, _written)
    # In the file, each of a player's parts has a key beside the player's own fields.
    read_own = with_ranges(Player, parts=gen.override(omit=True))
    write_own = gen.make_dict_unstructure_fn(Player, converter, parts=gen.override(omit=True))
    keyed = make_dataclass("Parts", [(p.key, p.kind, field(default=None)) for p in parts])

    def read_player(content: Content, _: object) -> Player:
        player: Player = read_own(content)
        found = vars(converter.structure(content, keyed))
        for part in (each for each in parts if each.key in content):
            player = player.with_part(part, found[part.key])
        return player

    def write_player(player: Player) -> Content:
        own: Content = write_own(player)
        return own | {part.key: converter.unstructure(player.part(part)) for part in parts}

    reads(Player, read_player)
    writes(Player, write_player)
    converter.register_structure_hook_func(
        _is_by_id,
        lambda value, _: {each.id: each for each in converter.structure(value, list[Player])},
    )
    converter.register_unstructure_hook_func(
        _is_by_id, lambda players: [*map(converter.unstructure, players.values())]
    )
    return converter


def _is_by_id(kind: object) -> bool:
    return kind == Mapping[str, Player]


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _number(value: Any, kind: Any) -> int:
    """A count, unless it is `Annotated` with another range."""
    if _exactly(value, int) not in getattr(kind, "__metadata__", [_COUNTS])[0]:
        raise ValueError(value)
    return int(value)


def _known(text: str, record: Record) -> Record:
    _records[text] = record
    return record


def _written(record: Record) -> str:
    _known(text := write_record(record), record)
    return text
