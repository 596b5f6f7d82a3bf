"""A table of high scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from ...cast import Rival
from ...progress import TOP_TEN, Progress
from ...text import Message, grouped, tr, translated
from ..layout import REST, columns, rows
from ..names import player_name
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.portraits import Look


class Entry(NamedTuple):
    who: Rival | str
    """A rival, or a player's name."""
    points: int
    stages: int
    is_lit: bool = False


class TopTen(NamedTuple):
    key: str
    """What its scores are kept under in the progress."""
    name: Message
    reached: Callable[[int], str]
    """Puts into words how far a player came."""
    lit: str
    """The id of the score that is picked out, if any."""
    rivals: Sequence[Entry] = ()
    """The scores that are there to be passed. They were first, so they win a tie."""

    def entries(self, progress: Progress) -> list[Entry]:
        own = (
            Entry(
                progress.players[each.player].name, each.points, each.cleared, each.id == self.lit
            )
            for each in progress.top_ten(self.key)
        )
        return sorted((*self.rivals, *own), key=lambda entry: -entry.points)[:TOP_TEN]


def draw_top_ten(canvas: Canvas, box: FRect, progress: Progress, top: TopTen) -> None:
    canvas.card(box)
    title, body = rows(box.inflate(-36, -28), (50, REST), gap=4)
    words = tr("Top ten · {course}", course=top.name)
    canvas.text(words, title.center, theme.HEADING, theme.GOLD, "centre", title.width)
    entries = top.entries(progress)
    for n, line in enumerate(rows(body, TOP_TEN, gap=0)):
        place, name, stages, points = columns(line, (28, REST, 80, 84), gap=10)
        if not entries[n:]:
            canvas.text(str(n + 1), place.midright, theme.LABEL, theme.FAINT, "right")
            canvas.fill(name.union(points).inflate(0, 2 - line.height), theme.RAISED)
            continue
        entry = entries[n]
        ink = theme.GOLD if entry.is_lit else theme.MUTED if entry in top.rivals else theme.TEXT
        if entry.is_lit:
            canvas.panel(line.inflate(24, -4), theme.RAISED, theme.GOLD, radius=12)
        canvas.text(str(n + 1), place.midright, theme.LABEL, ink, "right")
        face, name = columns(name, (36 if top.rivals else 0, REST), gap=4)
        if isinstance(entry.who, Rival):
            canvas.portrait(Look(entry.who, entry.who.colour), face.center, 19)
        who = translated(entry.who.name) if isinstance(entry.who, Rival) else player_name(entry.who)
        canvas.text(who, name.midleft, theme.LABEL, ink, width=name.w)
        reached = top.reached(entry.stages)
        canvas.text(reached, stages.center, theme.SMALL, theme.MUTED, "centre", stages.width)
        canvas.text(grouped(entry.points), points.midright, theme.LABEL, ink, "right")
