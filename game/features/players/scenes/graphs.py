"""A player's rating and their loss per move, from game to game."""

from __future__ import annotations

from itertools import pairwise

from pygame import FRect, Vector2

from ....bot.levels import LEVELS
from ....progress import Player
from ....progress.losses import LOSSES
from ....text import decimal, tr
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas

_MOST_POINTS = 60
_LATEST_GAMES = 12
_MOST_LINES = 5
_ROOM = 120  # points of rating, above and below
_DOT_PITCH = 3
_SPOT = 8  # the radius of the spot for a game


def draw_rating_graph(canvas: Canvas, box: FRect, player: Player) -> None:
    canvas.card(box)
    corner, ratings, games = Vector2(box.topleft) + (22, 28), player.ratings, len(player.history)
    canvas.text(tr("Rating in games"), corner, theme.HEADING, theme.GOLD, width=box.width - 44)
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
    _draw_line(canvas, spots)


def draw_loss_graph(canvas: Canvas, box: FRect, player: Player) -> None:
    """Draw the average loss per move in each of the latest games. There must be two or more."""
    canvas.card(box)
    losses = [each.hundredths / 100 for each in player.part(LOSSES)[-_LATEST_GAMES:]]
    corner, width = Vector2(box.topleft) + (22, 28), box.width - 44
    canvas.text(tr("Loss per move"), corner, theme.HEADING, theme.GOLD, width=width)
    words = tr("In hexagons. Lower is better.")
    canvas.text(words, corner + (0, 30), theme.SMALL, theme.MUTED, width=width)
    plot, most = FRect(box.left + 72, box.top + 98, box.width - 104, box.height - 120), max(losses)
    for loss, y in ((most, plot.top), (0, plot.bottom))[not most :]:
        canvas.fill(FRect(plot.left, y - 1, plot.width, 2), theme.RAISED)
        canvas.text(decimal(loss, 2), (plot.left - 14, y), theme.SMALL, theme.MUTED, "right")
    across, up = plot.width / (len(losses) - 1), plot.height / (most or 1)
    spots = [
        Vector2(plot.left + n * across, plot.bottom - loss * up) for n, loss in enumerate(losses)
    ]
    _draw_line(canvas, spots)
    canvas.text(decimal(losses[-1], 2), spots[-1] - (0, 18), theme.TAG, theme.PALE_GOLD, "centre")


def _draw_line(canvas: Canvas, spots: list[Vector2]) -> None:
    line = (
        start.lerp(end, step / steps)
        for start, end in pairwise(spots)
        for steps in [int(start.distance_to(end) / _DOT_PITCH) + 1]
        for step in range(steps)
    )
    canvas.repeat(shapes.Dot(theme.GOLD, theme.GOLD), line, 3)
    have_room = spots[1].x - spots[0].x >= 2 * _SPOT
    canvas.repeat(shapes.Dot(theme.PALE_GOLD), spots if have_room else spots[-1:], _SPOT)
