"""The question that offers a head start before a rematch."""

from __future__ import annotations

from collections.abc import Callable

from ...play import Game
from ...rules import Colour, HeadStart
from ...text import tr, tr_n
from ..dialogs.question import Question, ask
from ..names import Names
from ..scene import Context


def offer_head_start(
    context: Context,
    played: Game,
    head_start: HeadStart,
    with_it: Callable[[], Game],
    as_before: Callable[[], Game],
) -> None:
    """Ask whether to play a rematch with a new head start, and start the game that is chosen."""
    names, before = Names(played.tree.setup), played.tree.setup.head_start
    gifts = [_gift(names, *each) for each in head_start.given.items()]
    sentences = gifts or [tr("Nobody would have a head start.")]
    if before.given:
        sentences.append(tr("Last time: {head_start}.", head_start=names.head_starts(before)))
    question = Question(
        tr("Make it closer?"),
        " ".join(sentences),
        tr("Yes, please"),
        lambda: context.start(with_it()),
        (tr("As before"), lambda: context.start(as_before())),
        expects_yes=True,
    )
    ask(context, question)


def _gift(names: Names, colour: Colour, hexagons: int) -> str:
    if colour is names.you:
        return tr_n(
            "You would get a head start of {count} hexagon.",
            "You would get a head start of {count} hexagons.",
            hexagons,
        )
    return tr_n(
        "{name} would get a head start of {count} hexagon.",
        "{name} would get a head start of {count} hexagons.",
        hexagons,
        name=names.name(colour),
    )
