"""A player's rating from game to game, against the levels of the ladder."""

from __future__ import annotations

from itertools import pairwise

from pygame import FRect, Vector2

from ....bot.levels import LEVELS
from ....progress import Player
from ....text import tr, tr_n
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas

_MOST_POINTS = 60
_MOST_LINES = 5
_ROOM = 120  # points of rating, above and below
_DOT_PITCH = 3


def draw_rating_graph(canvas: Canvas, box: FRect, player: Player) -> None:
    canvas.card(box)
    corner, ratings, games = Vector2(box.topleft) + (22, 28), player.ratings, len(player.history)
    canvas.text(tr("Rating in games"), corner, theme.HEADING, theme.GOLD)
    count = tr_n("{count:,} rated game", "{count:,} rated games", games)
    canvas.text(count, (box.right - 22, corner.y), theme.SMALL, theme.MUTED, "right")
    plot = FRect(box.left + 110, box.top + 58, box.width - 140, box.height - 78)
    points = min(games, _MOST_POINTS)
    shown = [ratings[n * games // points] for n in range(points + 1)]
    low, high = min(shown) - _ROOM, max(shown) + _ROOM

    def height(rating: int) -> float:
        return plot.bottom - plot.height * (rating - low) / (high - low)

    levels = [level for level in LEVELS.values() if low <= level.rating <= high]
    for level in levels[:: -(-len(levels) // _MOST_LINES) or 1]:
        y, words = height(level.rating), tr("Level {level}", level=level.number)
        canvas.fill(FRect(plot.left, y - 1, plot.width, 2), theme.RAISED)
        canvas.text(words, (plot.left - 14, y), theme.SMALL, theme.MUTED, "right", 90)
    spots = [Vector2(plot.left + plot.w * n / points, height(r)) for n, r in enumerate(shown)]
    line = (
        start.lerp(end, step / steps)
        for start, end in pairwise(spots)
        for steps in [int(start.distance_to(end) / _DOT_PITCH) + 1]
        for step in range(steps)
    )
    canvas.repeat(shapes.Dot(theme.GOLD, theme.GOLD), line, 3)
    canvas.repeat(shapes.Dot(theme.PALE_GOLD), spots if points <= 30 else spots[-1:], 8)
