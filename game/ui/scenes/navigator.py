"""The ways out of a scene, so that no scene needs to know another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from ...cast import Character, Someone
from ...play import Game, Offer
from ...text import Message
from ..input.intents import Action
from ..table.viewport import Viewport


class Navigator(Protocol):
    def back(self) -> None: ...

    def menu(self) -> None: ...

    def quit(self) -> None: ...

    def tile_selection(self) -> None: ...

    def gallery(
        self, among: Sequence[Someone], current: Character, on_pick: Callable[[Someone], None]
    ) -> None: ...

    def name_entry(self, name: str, on_done: Callable[[str], None]) -> None: ...

    def rules(self) -> None: ...

    def controls(self) -> None: ...

    def rebind(self, action: Action, job: Message, on_pad: bool) -> None:
        """Ask for the key, or the pad's button, that is to give an action."""

    def settings(self) -> None: ...

    def games(self) -> None: ...

    def lessons(self) -> None: ...

    def start(self, game: Game) -> None:
        """Begin a new game, as its mode begins them."""

    def deal(self, game: Game, hurried: bool = False) -> None: ...

    def follow(self, offer: Offer, game: Game) -> None:
        """Take up what a mode has offered after a game."""

    def play(self, game: Game) -> None:
        """Go to the table, with the game as it stands."""

    def pause(self, game: Game, pad_lost: bool = False) -> None: ...

    def score(self, game: Game, view: Viewport, count_off: bool) -> None: ...

    def review(self, game: Game) -> None: ...

    def copy(self, game: Game) -> None:
        """Put the game's record on the clipboard."""

    def paste(self) -> None:
        """Go to the game whose record is on the clipboard."""
