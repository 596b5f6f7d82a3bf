"""Lives, stars, sheets and the top ten, as several scenes show them."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from ...modes.arcade import Course
from ...modes.puzzles import RUSH
from ...play import Sheet
from ...progress import LIVES, MOST_STARS, TOP_TEN, Progress
from ...rules import Colour
from ...text import Message, grouped, tr, tr_n, translated
from ..layout import REST, columns, rows
from ..names import Names, player_name
from ..paint import shapes, theme
from ..paint.canvas import Canvas

HEART = shapes.Heart((255, 92, 128), theme.NIGHT)
_NO_HEART = shapes.Heart(theme.RAISED, theme.NIGHT)
_LINE = 29


def in_a_row(centre: Point, radius: float, count: int) -> list[Vector2]:
    return [Vector2(centre) + ((n - (count - 1) / 2) * radius * 2.15, 0) for n in range(count)]


def draw_lives(canvas: Canvas, centre: Point, radius: float, lives: int) -> None:
    for n, at in enumerate(in_a_row(centre, radius, LIVES)):
        canvas.shape(HEART if n < lives else _NO_HEART, at, radius)


def draw_stars(canvas: Canvas, centre: Point, radius: float, stars: int) -> None:
    for n, at in enumerate(in_a_row(centre, radius * 0.9, MOST_STARS)):
        canvas.shape(shapes.STAR if n < stars else shapes.NO_STAR, at, radius)


def draw_star_count(canvas: Canvas, midleft: Point, stars: int, course: Course) -> None:
    at = Vector2(midleft)
    canvas.shape(shapes.STAR if stars else shapes.NO_STAR, at + (14, 0), 15)
    canvas.text(f"{stars}/{MOST_STARS * len(course.stages)}", at + (34, 0), theme.LABEL)


def draw_sheet(canvas: Canvas, column: FRect, sheet: Sheet, names: Names) -> float:
    """From the top of a column. Returns where it ends."""
    remark, width = translated(sheet.remark or ""), column.width - 24
    wrapped = len(canvas.lettering.wrap(remark, theme.SMALL, width)) if remark else 0
    has_icons = sheet.stars is not None or sheet.lives is not None
    heights = (34, 52 * has_icons, _LINE * len(sheet.lines), wrapped * theme.SMALL.leading)
    box = column.move_to(height=sum(heights) + 20)
    canvas.card(box)
    title, icons, body, foot = rows(box.inflate(-24, -18), heights, gap=0)
    canvas.text(translated(sheet.title), title.center, theme.HEADING, theme.GOLD, "centre", width)
    if sheet.stars is not None:
        draw_stars(canvas, icons.center, 25, sheet.stars)
    elif sheet.lives is not None:
        draw_lives(canvas, icons.center, 20, sheet.lives)
    for (label, value), line in zip(sheet.lines, rows(body, len(sheet.lines), 0), strict=True):
        words = names.title(label) if isinstance(label, Colour) else translated(label)
        figure = translated(value)
        taken = canvas.text(figure, line.midright, theme.LABEL, theme.PALE_GOLD, "right").width
        canvas.text(words, line.midleft, theme.LABEL, width=width - taken - 8)
    canvas.paragraph(remark, foot, theme.SMALL, theme.MUTED, "centre")
    return box.bottom


def streak_words(days: int) -> str:
    return tr_n("Streak: {count} day", "Streak: {count} days", days)


class TopTen(NamedTuple):
    key: str
    name: Message
    stages: int | None
    """None for Rush, which counts puzzles."""
    lit: str
    """The run that is picked out."""

    @classmethod
    def of_course(cls, course: Course, lit: str = "") -> TopTen:
        return cls(course.id, course.name, len(course.stages), lit)

    @classmethod
    def of_rush(cls, lit: str = "") -> TopTen:
        return cls(RUSH, Message("Rush"), None, lit)

    def reached(self, count: int) -> str:
        if self.stages is None:
            return tr_n("{count} solved", "{count} solved", count)
        return tr("won {won}/{stages}", won=count, stages=self.stages)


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
