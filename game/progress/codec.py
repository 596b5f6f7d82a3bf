"""Converts the progress and the features' files to and from JSON.

docs/reference/files.md lists their keys.
"""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from dataclasses import field, make_dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

from ..rules import Record, read_record, write_record
from ..storage.codec import new_converter, reader, salvage
from ..storage.disk import Content
from .players import HighScore, Player, PlayerPart, Tally

if TYPE_CHECKING:
    from cattrs import Converter

_Value = TypeVar("_Value")
Parts = tuple[PlayerPart[Any], ...]
_HIGH_SCORE_KEYS = {"id": "run", "cleared": "stages"}
"""The key in the file for each field of a `HighScore` that is stored under another name."""
_records: WeakValueDictionary[str, Record] = WeakValueDictionary()
"""A cache of the records in use, by their text. Reading one again would replay all its moves."""


def to_json(value: object, parts: Parts = ()) -> Content:
    """Return a stored value as a JSON object, with the given parts of any player in it."""
    content: Content = _converter(parts).unstructure(value)
    return content


def from_json(kind: type[_Value], content: Content, parts: Parts = ()) -> tuple[_Value, bool]:
    """Read a value of type `kind` from JSON, and return it with whether all of it made sense.

    A bad field gets its default.
    """
    if not content:
        return kind(), True
    value, kept = salvage(_converter(parts), kind, content)
    return value, kept is content


@cache
def _converter(parts: Parts) -> Converter:
    """Return the cattrs converter for the progress, whose players have these parts."""
    from cattrs import cols, gen

    converter = new_converter()
    reads, writes = converter.register_structure_hook, converter.register_unstructure_hook
    converter.register_structure_hook_factory(
        cols.is_namedtuple, lambda kind: cols.namedtuple_dict_structure_factory(kind, converter)
    )
    converter.register_unstructure_hook_factory(
        cols.is_namedtuple, lambda kind: cols.namedtuple_dict_unstructure_factory(kind, converter)
    )
    for moment in (datetime.date, datetime.datetime):
        reads(moment, lambda value, kind: kind.fromisoformat(value))
        writes(moment, moment.isoformat)
    reads(Tally, lambda value, _: Tally(*converter.structure(value, tuple[int, int, int])))
    writes(Tally, list)
    reads(Record, lambda value, _: _read(converter.structure(value, str)))
    writes(Record, _written)
    keys: dict[str, Any] = {name: gen.override(rename=k) for name, k in _HIGH_SCORE_KEYS.items()}
    reads(HighScore, cols.namedtuple_dict_structure_factory(HighScore, converter, **keys))
    writes(HighScore, cols.namedtuple_dict_unstructure_factory(HighScore, converter, **keys))
    # In the file, each of a player's parts has a key beside the player's own fields.
    read_own = reader(converter, Player, parts=gen.override(omit=True))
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
    """Return whether a type is that of players by their ids, which are stored as a list."""
    return kind == Mapping[str, Player]


def _read(text: str) -> Record:
    """Parse a record, or take it from the cache."""
    record = _records[text] = _records.get(text) or read_record(text)
    return record


def _written(record: Record) -> str:
    """Return a record's text, and put the record in the cache."""
    _records[text := write_record(record)] = record
    return text
