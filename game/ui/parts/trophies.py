"""The drawing of lives, stars, medals, and the cards on the score screen."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Vector2
from pygame.typing import Point

from ...cast import the_cast
from ...play import ScoreCard
from ...progress import Player
from ...text import Message, translated
from ..layout import rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.medals import draw_medal

_LINE = 29


def in_a_row(centre: Point, radius: float, count: int) -> list[Vector2]:
    """Return the centres of `count` icons of this radius, in a row centred on a point."""
    return [Vector2(centre) + ((n - (count - 1) / 2) * radius * 2.15, 0) for n in range(count)]


def draw_lives(canvas: Canvas, centre: Point, radius: float, lives: int, most: int) -> None:
    for n, at in enumerate(in_a_row(centre, radius, most)):
        canvas.shape(shapes.icon("life" if n < lives else "lost-life"), at, radius)


def draw_stars(canvas: Canvas, centre: Point, radius: float, stars: int, most: int) -> None:
    for n, at in enumerate(in_a_row(centre, radius * 0.9, most)):
        canvas.shape(shapes.STAR if n < stars else shapes.NO_STAR, at, radius)


def medal_cards(was: Player, now: Player) -> Iterator[ScoreCard]:
    """Yield a card for the medal that a game has won, or has raised to a higher level."""
    for rival in the_cast().rivals.values():
        if (level := now.medals.get(rival.id)) != was.medals.get(rival.id):
            remark = Message("{name}, level {level}", name=rival.name, level=level)
            yield ScoreCard(Message("A medal!"), remark=remark, medal=level)


def draw_score_card(canvas: Canvas, column: FRect, card: ScoreCard) -> float:
    """Draw a card at the top of a column, and return the y coordinate of its bottom edge."""
    remark, width = translated(card.remark or ""), column.width - 24
    wrapped = len(canvas.lettering.wrap(remark, theme.SMALL, width)) if remark else 0
    has_icons = card.stars is not None or card.lives is not None
    heights = (
        34,
        80 if card.medal else 52 * has_icons,
        _LINE * len(card.lines),
        wrapped * theme.SMALL.leading,
    )
    box = column.move_to(height=sum(heights) + 20)
    canvas.card(box)
    title, icons, body, foot = rows(box.inflate(-24, -18), heights, gap=0)
    canvas.text(translated(card.title), title.center, theme.HEADING, theme.GOLD, "centre", width)
    if card.stars is not None:
        draw_stars(canvas, icons.center, 25, *card.stars)
    elif card.lives is not None:
        draw_lives(canvas, icons.center, 20, *card.lives)
    elif card.medal:
        draw_medal(canvas, icons.move(0, -9).center, 27, card.medal)
    for (label, value), line in zip(card.lines, rows(body, len(card.lines), 0), strict=True):
        figure = translated(value)
        taken = canvas.text(figure, line.midright, theme.LABEL, theme.PALE_GOLD, "right").width
        canvas.text(translated(label), line.midleft, theme.LABEL, width=width - taken - 8)
    canvas.paragraph(remark, foot, theme.SMALL, theme.MUTED, "centre")
    return box.bottom
