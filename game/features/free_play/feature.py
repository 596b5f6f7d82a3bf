"""Free play's menu entries, its Continue button and its goal of the next medal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...cast import the_cast
from ...play import Aid, Game
from ...rules import Record, Seat
from ...storage import Opened
from ...text import Message, tr, tr_n
from ...ui.entries import Goal, Menu, Unfinished
from ...ui.feature import Feature, MenuEntry
from ...ui.names import SHORT_NAME, Names
from .mode import FreePlay

if TYPE_CHECKING:
    from ...ui.scene import Context


def _new_game(context: Context) -> None:
    from .scenes.tile_selection import TileSelectionScene

    context.stack.unwind(TileSelectionScene(context))


def _games(context: Context) -> None:
    from .scenes.games import GamesScene

    context.stack.push(GamesScene(context))


class FreePlayFeature(Feature[Game]):
    modes = (FreePlay,)
    entries = (
        MenuEntry("new_game", Message("New game"), _new_game),
        MenuEntry("games", Message("Games"), _games, (Menu.MORE,)),
    )

    def unfinished(self, context: Context) -> Unfinished | None:
        """Return the latest unfinished saved game, whichever mode dealt it."""
        free_play = context.profile.get(FreePlay)
        if (latest := free_play.games.latest_unfinished()) is None:
            return None

        def resume() -> None:
            if opened := free_play.games.open(latest.saved.name):
                context.play(free_play.resume(opened))

        return Unfinished(latest.saved.recency, partial(_words, latest), resume)

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal | None:
        """Suggest the weakest rival whose medal is still to win, after a win with no coach.

        A rival more than a level above the player is not suggested.
        """
        free_play, player = (
            context.profile.get(FreePlay),
            context.profile.ledger.progress.player(seat.name),
        )
        reach = max([player.rating.level, *player.medals.values()]) + 1
        rivals = the_cast().rivals.values()
        rival = next((r for r in rivals if r.id not in player.medals and r.level <= reach), None)
        if not (has_won and rival) or free_play.allows(Aid.COACH, seat):
            return None
        return Goal(
            Message("Next goal: win {name}’s medal", name=rival.name),
            Message("Win a Quick game at level {level}, with no hint or undo", level=rival.level),
            lambda: context.start(free_play.challenge(seat, rival)),
        )


FEATURE = FreePlayFeature()


def _words(game: Opened) -> tuple[str, str]:
    """Return the label of the Continue button for a saved game, and the line under it."""
    return tr("Continue the copy") if game.file.is_copy else tr("Continue"), _described(game.record)


def _described(record: Record) -> str:
    """Return a line that says who is playing and, in a game of two, how many tiles are down."""
    names = Names(record, longest=SHORT_NAME)
    first, second, *third = (names.title(seat.colour) for seat in record.seats)
    if third:
        return tr("{first} v {second} v {third}", first=first, second=second, third=third[0])
    return tr_n(
        "{first} v {second} · {count} tile",
        "{first} v {second} · {count} tiles",
        len(record.moves),
        first=first,
        second=second,
    )
