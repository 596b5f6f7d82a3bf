"""Rush's top ten, the Daily's streak, and how a player stands with the puzzles."""

from __future__ import annotations

from datetime import datetime

from pygame import FRect

from ....progress import Player
from ....text import Message, grouped, tr, tr_n
from ....ui.layout import rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.top_ten import TopTen
from ..rush import RUSH
from ..solver import SOLVER


def rush_top_ten(lit: str = "") -> TopTen:
    return TopTen(RUSH, Message("Rush"), lambda n: tr_n("{count} solved", "{count} solved", n), lit)


def streak_words(days: int) -> str:
    return tr_n("Streak: {count} day", "Streak: {count} days", days)


def draw_progress(canvas: Canvas, box: FRect, player: Player, now: datetime) -> None:
    solver = player.part(SOLVER)
    facts = (
        *([(tr("Rating"), str(solver.rating.value))] if solver.tries else []),
        (tr("Solved in Practice"), grouped(len(solver.solved))),
        (tr("Daily streak"), str(solver.streak(now))),
        (tr("Longest streak"), str(solver.best_streak)),
        (tr("Best Rush"), grouped(player.best.get(RUSH, 0))),
    )
    lines = rows(box, len(facts), gap=0)
    for (label, value), line in zip(facts, lines, strict=True):
        taken = canvas.text(value, line.midright, theme.LABEL, theme.PALE_GOLD, "right").width
        canvas.text(label, line.midleft, theme.LABEL, width=line.width - taken - 8)
