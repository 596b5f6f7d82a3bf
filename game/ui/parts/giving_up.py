"""The questions that are asked before a game is resigned or given up."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...play import Game
from ...progress import Result
from ...rules import Colour
from ...text import tr, translated
from ..dialogs.question import Question, ask
from ..names import Names
from ..scene import Context


def with_forfeit(cost: str, forfeit: Result | None) -> str:
    """Return a warning, with a sentence added if leaving the game would count as a loss."""
    return cost + " " + tr("It counts as a lost game.") if forfeit else cost


def give_up_to(context: Context, game: Game, verb: str, then: Callable[[], None]) -> None:
    """Call `then`, which abandons a game, but ask first if that would count as a loss.

    `verb` is the label of the button that agrees.
    """
    if game.mode.forfeit_in(game):
        cost = tr("It is under way, so it would count as lost. You can also leave it for later.")
        ask(context, Question(tr("Give up this game?"), cost, verb, then))
    else:
        then()


def ask_to_resign(context: Context, game: Game, then: Callable[[], None]) -> None:
    """Ask whether to resign a game, and if so resign it and call `then`.

    With two humans it asks which of them resigns. A gamepad that has a seat can resign only for
    that seat.
    """

    def resign(colour: Colour) -> None:
        game.resign(colour)
        then()

    cost = tr("The other player wins, whatever the score.")
    if not game.humans[1:]:
        if game.result_key:  # which a copy of a finished game lacks, as it does not count
            cost = translated(game.mode.on_resigning or "")
        agree = partial(resign, game.humans[0])
        ask(context, Question(tr("Resign this game?"), cost, tr("Resign"), agree))
        return
    names = Names(game.tree.setup)
    own = [*filter(context.devices.seating.allows, game.humans)] or game.humans
    first, *second = ((names.brief(colour), partial(resign, colour)) for colour in own)
    ask(context, Question(tr("Who resigns?"), cost, *first, other=next(iter(second), None)))
