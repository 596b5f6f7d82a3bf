"""Giving a name, which may be that of someone who has played without one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...progress import Roster
from ...text import tr
from ..names import SHORT_NAME, player_name
from .navigator import Navigator, Question


def ask_name(go: Navigator, roster: Roster, seat: Callable[[str, bool], None]) -> None:
    """`seat` is given the name, and whether it claims what was earned without one."""

    def named(name: str) -> None:
        roster.refresh()
        if roster.may_claim(name):
            go.ask(whose(name, partial(seat, name, True), partial(seat, name, False)))
        else:
            seat(name, False)

    go.name_entry("", named)


def whose(name: str, theirs: Callable[[], None], not_theirs: Callable[[], None]) -> Question:
    return Question(
        tr("Was that you, {name}?", name=player_name(name, SHORT_NAME)),
        tr("Someone has played here without a name. Are those wins, stars and puzzles yours?"),
        tr("Yes, they are mine"),
        theirs,
        (tr("No, not mine"), not_theirs),
    )
