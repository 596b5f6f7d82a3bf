"""Draws the arcade's prizes and stars, and makes its top tens."""

from __future__ import annotations

from pygame import FRect, Vector2
from pygame.typing import Point

from ....cast import the_cast
from ....progress import Player
from ....rules import TURNS, Pattern
from ....text import tr, tr_n, translated
from ....ui.layout import REST, rows
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.top_ten import Entry, TopTen
from ..courses import Course, the_courses
from ..rival_scores import rival_scores
from ..stars import MOST_STARS, stars_in


def top_ten_of(course: Course, lit: str = "") -> TopTen:
    """Return a course's top ten, with the rivals' scores. The run with the id `lit` stands out."""

    def reached(cleared: int) -> str:
        return tr("{number} of {total}", number=cleared, total=len(course.stages))

    rivals = [
        Entry(rival.name, rival, each.points, each.stages)
        for each in rival_scores()
        if each.course == course.key
        and each.points
        and (rival := the_cast().rivals.get(each.rival))
    ]
    return TopTen(course.key, course.name, reached, lit, rivals)


def draw_prize(canvas: Canvas, centre: Point, radius: float, course: Course, turn: int = 0) -> None:
    """Draw one tile in the style of the set that the course gives as its prize."""
    palette = canvas.palette._replace(tiles=course.prize)
    canvas.shape(pieces.tile(TURNS[Pattern.A][turn], palette), centre, radius)


def draw_star_count(canvas: Canvas, midleft: Point, stars: int, course: Course) -> None:
    """Draw a star and a count such as "7/15", of the stars won on a course."""
    at = Vector2(midleft)
    canvas.shape(shapes.STAR if stars else shapes.NO_STAR, at + (14, 0), 15)
    canvas.text(f"{stars}/{MOST_STARS * len(course.stages)}", at + (34, 0), theme.LABEL)


def draw_progress(canvas: Canvas, box: FRect, player: Player) -> None:
    """Draw the arcade's card in Progress, with a player's stars and best run on each course."""
    courses = the_courses().by_id.values()
    if earlier := sum(stars_in(course.key, player) for course in the_courses().earlier):
        box, foot = rows(box, (REST, 22), gap=0)
        words = tr_n("Earlier courses: {count} star", "Earlier courses: {count} stars", earlier)
        canvas.text(words, foot.midleft, theme.SMALL, theme.MUTED, width=foot.width)
    lines = rows(box, max(len(courses), 3), gap=0)
    for course, line in zip(courses, lines, strict=False):
        at, best = Vector2(line.midleft), player.best.get(course.key)
        canvas.text(translated(course.name), at - (0, 13), theme.LABEL, width=line.width - 104)
        stars, most = stars_in(course.key, player), MOST_STARS * len(course.stages)
        words = tr("Best run {points:,}", points=best or 0)
        words = words if best else tr("{count} stars and a prize to win", count=most - stars)
        canvas.text(words, at + (0, 13), theme.SMALL, theme.MUTED, width=line.width)
        if stars:
            draw_star_count(canvas, (line.right - 98, at.y - 13), stars, course)
        elif course.prize:
            draw_prize(canvas, (line.right - 16, at.y - 15), 16, course)
