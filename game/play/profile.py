"""An open data folder, through which a whole game can be played and counted with no window."""

from __future__ import annotations

from collections.abc import Callable, Collection
from random import Random
from typing import Any, ClassVar, TypeVar

from ..progress import Ledger, PlayerPart, Roster
from ..storage import Store
from .game import ModeFor

_Kept = TypeVar("_Kept")


class Stored:
    """The part of a feature's declaration that says what it stores. By default, nothing."""

    parts: ClassVar[tuple[PlayerPart[Any], ...]] = ()
    """The values that the feature keeps for each player in the progress file."""
    modes: ClassVar[tuple[Callable[[Profile], ModeFor[Any]], ...]] = ()
    """The feature's modes whose games are saved. Each is made when the profile is opened."""


class Profile:
    """An open data folder: its settings, saved games and progress, and the features' modes."""

    def __init__(self, store: Store, rng: Random, features: Collection[Stored]) -> None:
        self.store = store
        self.settings = store.settings
        self.rng = rng
        self._kept: dict[object, Any] = {}
        self.ledger = Ledger(store, parts_of(features))
        self.modes: dict[str, ModeFor[Any]] = {}
        self.roster = Roster(self.ledger, self.modes.values(), store.settings)
        self.roster.refresh()
        modes = (self.get(mode) for feature in features for mode in feature.modes)
        self.modes.update({mode.id: mode for mode in modes})

    def get(self, make: Callable[[Profile], _Kept]) -> _Kept:
        """Return the profile's one instance of a class, as in `get(FreePlay)`.

        The first call makes it.
        """
        if make not in self._kept:
            self._kept[make] = make(self)
        kept: _Kept = self._kept[make]
        return kept


def parts_of(features: Collection[Stored]) -> tuple[PlayerPart[Any], ...]:
    """Return every kind of value that these features keep for each player."""
    return tuple(part for feature in features for part in feature.parts)
