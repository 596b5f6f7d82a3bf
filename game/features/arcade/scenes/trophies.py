"""A course's top ten, and a player's stars and best runs."""

from __future__ import annotations

from pygame import FRect, Vector2
from pygame.typing import Point

from ....progress import Player
from ....text import tr, translated
from ....ui.layout import rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.top_ten import TopTen
from ..courses import Course, the_courses
from ..stars import MOST_STARS, stars_in


def top_ten_of(course: Course, lit: str = "") -> TopTen:
    def reached(won: int) -> str:
        return tr("won {won}/{stages}", won=won, stages=len(course.stages))

    return TopTen(course.id, course.name, reached, lit)


def draw_star_count(canvas: Canvas, midleft: Point, stars: int, course: Course) -> None:
    at = Vector2(midleft)
    canvas.shape(shapes.STAR if stars else shapes.NO_STAR, at + (14, 0), 15)
    canvas.text(f"{stars}/{MOST_STARS * len(course.stages)}", at + (34, 0), theme.LABEL)


def draw_progress(canvas: Canvas, box: FRect, player: Player) -> None:
    courses = the_courses().by_id.values()
    lines = rows(box, max(len(courses), 3), gap=0)
    for course, line in zip(courses, lines, strict=False):
        at, best = Vector2(line.midleft), player.best.get(course.id)
        canvas.text(translated(course.name), at - (0, 13), theme.LABEL, width=line.width - 104)
        words = tr("Best run {points:,}", points=best) if best else tr("No score yet")
        canvas.text(words, at + (0, 13), theme.SMALL, theme.MUTED, width=line.width)
        stars = stars_in(course.id, player)
        draw_star_count(canvas, (line.right - 98, at.y - 13), stars, course)
