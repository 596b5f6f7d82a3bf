"""Rush's top ten, and the puzzles' card in Progress."""

from __future__ import annotations

from datetime import datetime

from pygame import FRect, Vector2

from ....progress import Player
from ....text import Message, grouped, tr, tr_n
from ....ui.layout import rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.top_ten import TopTen
from ..rush import RUSH
from ..solver import SOLVER


def rush_top_ten(lit: str = "") -> TopTen:
    """Return Rush's top ten, in which the Rush with the id `lit` stands out."""
    return TopTen(RUSH, Message("Rush"), lambda n: tr_n("{count} solved", "{count} solved", n), lit)


def draw_progress(canvas: Canvas, box: FRect, player: Player, now: datetime) -> None:
    """Draw the puzzles' card in Progress, with a player's rating, streaks and best Rush."""
    solver = player.part(SOLVER)
    now_on, best = solver.streak(now), solver.best_streak
    facts = [
        (tr("Rating"), solver.rating.value * bool(solver.tries), []),
        (tr("Solved in Practice"), len(solver.solved), []),
        (tr("Daily streak"), now_on.days, now_on.words()[1:]),
        (tr("Longest streak"), best.days, best.words()[1:]),
        (tr("Best Rush"), player.best.get(RUSH, 0), []),
    ]
    lines, facts = rows(box, len(facts), gap=0), [fact for fact in facts if fact[1]]
    if not facts:
        words = tr(
            "Earn a rating in Practice, a streak with the Daily, and a high score in a Rush."
        )
        canvas.paragraph(words, box, ink=theme.MUTED)
    for (label, number, hints), line in zip(facts, lines, strict=False):
        value = grouped(number) if number >= 10_000 else str(number)
        taken = canvas.text(value, line.midright, theme.LABEL, theme.PALE_GOLD, "right").width
        at, room = Vector2(line.midleft), line.width - taken - 8
        canvas.text(label, at - (0, 8 * len(hints)), theme.LABEL, width=room)
        for words in hints:
            canvas.text(words, at + (0, 11), theme.TAG._replace(size=15), theme.ORANGE, width=room)
