"""A table of high scores."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from ...progress import TOP_TEN, Progress
from ...text import Message, grouped, tr
from ..layout import REST, columns, rows
from ..names import player_name
from ..paint import theme
from ..paint.canvas import Canvas


class TopTen(NamedTuple):
    key: str
    """What its scores are kept under in the progress."""
    name: Message
    reached: Callable[[int], str]
    """Puts into words how far a player came."""
    lit: str
    """The id of the score that is picked out, if any."""


def draw_top_ten(canvas: Canvas, box: FRect, progress: Progress, top: TopTen) -> None:
    canvas.card(box)
    title, body = rows(box.inflate(-36, -28), (50, REST), gap=4)
    words = tr("Top ten · {course}", course=top.name)
    canvas.text(words, title.center, theme.HEADING, theme.GOLD, "centre", title.width)
    scores = progress.top_ten(top.key)
    for n, line in enumerate(rows(body, TOP_TEN, gap=0)):
        place, name, stages, points = columns(line, (28, REST, 80, 84), gap=10)
        score = scores[n] if scores[n:] else None
        ink = theme.FAINT if score is None else theme.GOLD if score.run == top.lit else theme.TEXT
        if score and score.run == top.lit:
            canvas.panel(line.inflate(24, -4), theme.RAISED, theme.GOLD, radius=12)
        canvas.text(str(n + 1), place.midright, theme.LABEL, ink, "right")
        if score is None:
            canvas.fill(name.union(points).inflate(0, 2 - line.height), theme.RAISED)
            continue
        who = player_name(progress.players[score.player].name)
        canvas.text(who, name.midleft, theme.LABEL, ink, width=name.w)
        reached = top.reached(score.stages)
        canvas.text(reached, stages.center, theme.SMALL, theme.MUTED, "centre", stages.width)
        canvas.text(grouped(score.points), points.midright, theme.LABEL, ink, "right")
