"""The dialogs that ask for a player's name, and whether earlier progress is theirs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...progress import Player
from ...text import tr
from ..dialogs.name_entry import NameEntryScene
from ..dialogs.question import Question, ask
from ..names import SHORT_NAME, player_name
from ..scene import Context


def ask_name(context: Context, seat: Callable[[str, bool], None]) -> None:
    """Ask for a name, and then whether it belongs to a removed player or a nameless one.

    `seat` is called with the name, and with whether the player claims the progress that was made
    without a name.
    """
    roster = context.profile.roster

    def named(name: str) -> None:
        roster.refresh()
        if gone := roster.removed_namesake(name):
            question = Question(
                tr("Bring {name} back?", name=player_name(gone.name, SHORT_NAME)),
                tr("A player of this name was removed. All that they won is still here."),
                tr("Bring back"),
                partial(bring_back, gone),
                (tr("New player"), partial(seat, name, False)),
            )
            ask(context, question)
        elif roster.may_claim(name):
            ask(context, whose(name, partial(seat, name, True), partial(seat, name, False)))
        else:
            seat(name, False)

    def bring_back(player: Player) -> None:
        roster.bring_back(player)
        seat(player.name, False)

    context.stack.push(NameEntryScene(context, "", named))


def whose(name: str, theirs: Callable[[], None], not_theirs: Callable[[], None]) -> Question:
    """Return the question whether the progress made without a name belongs to this player."""
    return Question(
        tr("Was that you, {name}?", name=player_name(name, SHORT_NAME)),
        tr("Someone has played here without a name. Are those games, runs and puzzles yours?"),
        tr("Yes, they are mine"),
        theirs,
        (tr("No, not mine"), not_theirs),
    )
