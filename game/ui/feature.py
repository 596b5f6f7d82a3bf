"""How a feature declares itself to the rest of the game.

Every launch reads each feature's declaration, and so do commands that have no pygame. A
declaration therefore imports its scenes only inside the functions that open them.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from ..play.game import GameType
from ..play.profile import Stored
from ..progress import Player
from ..rules import Seat
from ..text import Message, tr
from .entries import Goal, Menu, ProgressCard, Unfinished, Weakness

if TYPE_CHECKING:
    from .scene import Context, Scene


class MenuEntry(NamedTuple):
    """A button that leads into a feature."""

    id: str
    label: Message
    open: Callable[[Context], None]
    menus: tuple[Menu, ...] = (Menu.TITLE,)


class Feature(Stored, Generic[GameType]):
    """By default it is in no menu, and its games are shown as those of free play are."""

    entries: ClassVar[tuple[MenuEntry, ...]] = ()
    """The first is where its games are chosen."""

    def faults(self) -> list[Message]:
        """A sentence for each of its assets that could not be read, to be shown at launch."""
        return []

    def unfinished(self, context: Context) -> Unfinished | None:
        return None

    def invitation(self, context: Context) -> Goal | None:
        """Return what the title's first button offers, when there is nothing to continue."""
        return None

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal | None:
        """Return what the person in a seat could try for, after a game."""
        return None

    def progress_card(self, context: Context) -> ProgressCard | None:
        return None

    def weaknesses(self, context: Context, player: Player) -> list[Weakness]:
        """Those that it can help the player with, the commonest first."""
        return []

    def start(self, context: Context, game: GameType) -> None:
        """Show the beginning of a new game."""
        from .scenes.face_off import FaceOffScene

        context.stack.unwind(FaceOffScene(context, game))

    def table(self, context: Context, game: GameType) -> Scene:
        """The scene in which a game is played."""
        from .scenes.play import PlayScene

        return PlayScene(context, game)

    def restart(self, context: Context, game: GameType) -> None:
        """The player has chosen Restart in the pause menu."""
        from .parts.giving_up import give_up_to

        def start_again() -> None:
            if again := game.mode.restart(game):
                self.start(context, again)

        give_up_to(context, game, tr("Restart"), start_again)

    def go_on(self, context: Context, game: GameType) -> None:
        """After a game, the player has taken an offer that does not start another."""
        context.open(game.mode.id)

    def leave(self, context: Context, game: GameType) -> None:
        """The player has chosen Main menu, in a game or after it."""
        context.menu()
