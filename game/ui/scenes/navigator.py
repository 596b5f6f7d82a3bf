"""The ways out of a scene, so that no scene needs to know another."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ...cast import Character
from ...play import Game, Offer
from ...progress import Run
from ...rules import Move, Record, Seat
from ...text import Message
from ..input.intents import Action
from ..table.viewport import Viewport

if TYPE_CHECKING:
    from ...analysis.advice import Fault
    from ...modes.puzzles import PuzzleMode, Rush
    from ..table.view import TableView


class Question(NamedTuple):
    asks: str
    cost: str
    answer: str
    """The word for yes."""
    then: Callable[[], None]
    refusal: tuple[str, Callable[[], None]] | None = None
    """The word for no and what it does, where that is more than to cancel."""


class RunNavigator(Protocol):
    def courses(self) -> None: ...

    def map(self, run: Run) -> None:
        """Show where a run stands, or how it has ended."""

    def take_up(self, run: Run) -> None:
        """Play its stage."""

    def over(self, run: Run) -> None: ...


class PuzzleNavigator(Protocol):
    def choose(self) -> None: ...

    def analyse(self, game: Game, mode: PuzzleMode) -> None: ...

    def rush_over(self, rush: Rush) -> None: ...


class StudyNavigator(Protocol):
    def line(self) -> None:
        """Show what follows the move that is being looked at."""

    def board(self, first: Move | None = None) -> None: ...

    def retry(self) -> None: ...

    def play_on(self, branch: Record | None = None) -> None: ...


class Navigator(Protocol):
    @property
    def study(self) -> StudyNavigator: ...

    @property
    def runs(self) -> RunNavigator: ...

    @property
    def puzzles(self) -> PuzzleNavigator: ...

    def back(self) -> None: ...

    def menu(self) -> None: ...

    def more(self) -> None: ...

    def quit(self) -> None: ...

    def tile_selection(self) -> None: ...

    def faces(self, current: Character, on_pick: Callable[[Character], None]) -> None: ...

    def rivals(self, current: Seat, on_pick: Callable[[Seat], None]) -> None: ...

    def ask(self, question: Question) -> None: ...

    def progress(self) -> None: ...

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

    def restart(self, game: Game) -> None: ...

    def score(self, game: Game, view: Viewport, count_off: bool) -> None: ...

    def review(self, game: Game) -> None: ...

    def second_thoughts(
        self, game: Game, table: TableView, fault: Fault, take_back: Callable[[], None]
    ) -> None: ...

    def copy(self, game: Game) -> None:
        """Put the game's record on the clipboard."""

    def paste(self) -> None:
        """Go to the game whose record is on the clipboard."""
