"""How a feature declares itself to the rest of the game.

Every launch reads each feature's declaration, and so do commands that have no pygame. A
declaration therefore imports its scenes only inside the functions that open them.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from ..play.game import GameType
from ..play.profile import Stored
from ..rules import Seat
from ..text import Message, tr
from .entries import Goal, Menu, ProgressCard, Unfinished

if TYPE_CHECKING:
    from .scene import Context
    from .scenes.play import PlayScene


class MenuEntry(NamedTuple):
    """A feature's button in one or more menus."""

    id: str
    label: Message
    open: Callable[[Context], None]
    menus: tuple[Menu, ...] = (Menu.TITLE,)


class Feature(Stored, Generic[GameType]):
    """What one feature adds to the game: menu entries, goals, and scenes for its games.

    The type parameter is the class of the games whose mode names this feature, which are the only
    ones that its methods are given. By default a feature is in no menu, and shows its games as free
    play does.
    """

    entries: ClassVar[tuple[MenuEntry, ...]] = ()
    """The feature's menu buttons. The first opens the screen where its games are chosen."""

    def faults(self) -> list[Message]:
        """Return a sentence for each asset that could not be read, to be shown at launch."""
        return []

    def unfinished(self, context: Context) -> Unfinished | None:
        """Return the feature's latest unfinished play, for the title's Continue button."""
        return None

    def invitation(self, context: Context) -> Goal | None:
        """Return what the title's first button offers, when there is nothing to continue."""
        return None

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal | None:
        """Return a next goal to suggest to the person in a seat, after a game."""
        return None

    def progress_card(self, context: Context) -> ProgressCard | None:
        """Return the feature's card on the Progress screen, if it has one."""
        return None

    def start(self, context: Context, game: GameType) -> None:
        """Open a new game at its table, and introduce it."""
        scene = self.table(context, game)
        context.stack.unwind(scene)
        scene.introduce()

    def table(self, context: Context, game: GameType) -> PlayScene:
        """Return the scene in which a game is played."""
        from .scenes.play import PlayScene

        return PlayScene(context, game)

    def restart(self, context: Context, game: GameType) -> None:
        """Give a game up and start another, when the player chooses Restart in the pause menu."""
        from .parts.giving_up import give_up_to

        def start_again() -> None:
            if again := game.mode.restart(game):
                self.start(context, again)

        give_up_to(context, game, tr("Restart"), start_again)

    def go_on(self, context: Context, game: GameType) -> None:
        """Open whatever follows a finished game, when its mode's offer starts no new game."""
        context.open(game.mode.id)
