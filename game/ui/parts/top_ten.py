"""The table of the ten highest scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from ...cast import Character
from ...progress import TOP_TEN, Roster
from ...text import Message, grouped, tr, translated
from ..layout import REST, columns, rows
from ..names import player_name
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.portraits import Look


class Entry(NamedTuple):
    """One row of a table of high scores."""

    name: str
    face: Character
    points: int
    stages: int
    is_lit: bool = False


class TopTen(NamedTuple):
    """The description of one table of high scores: whose scores it lists, and how."""

    key: str
    """The key under which the table's scores are stored in the progress."""
    name: Message
    reached: Callable[[int], str]
    """A function that puts the number of stages or puzzles cleared into words."""
    lit: str
    """The id of the score to highlight, or '' for none."""
    rivals: Sequence[Entry] = ()
    """The rivals' built-in scores, for players to beat. They rank first in a tie."""

    def entries(self, roster: Roster) -> list[Entry]:
        """Return the ten best scores of the players and the rivals, the highest first."""
        progress, own = roster.ledger.progress, []
        for score in progress.top_ten(self.key):
            player = progress.players[score.player]
            who = player_name(player.name), roster.face_of(player)
            own.append(Entry(*who, score.points, score.cleared, score.id == self.lit))
        return sorted((*self.rivals, *own), key=lambda entry: -entry.points)[:TOP_TEN]


def draw_top_ten(canvas: Canvas, box: FRect, roster: Roster, top: TopTen) -> None:
    canvas.card(box)
    title, body = rows(box.inflate(-36, -28), (50, REST), gap=4)
    words = tr("Top ten · {course}", course=top.name)
    canvas.text(words, title.center, theme.HEADING, theme.GOLD, "centre", title.width)
    entries = top.entries(roster)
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
        face, name = columns(name, (36, REST), gap=4)
        canvas.portrait(Look(entry.face, entry.face.colour), face.center, 19)
        canvas.text(translated(entry.name), name.midleft, theme.LABEL, ink, width=name.w)
        reached = top.reached(entry.stages)
        canvas.text(reached, stages.center, theme.SMALL, theme.MUTED, "centre", stages.width)
        canvas.text(grouped(entry.points), points.midright, theme.LABEL, ink, "right")
