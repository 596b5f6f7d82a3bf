"""Draws the graphs of a player's rating and of their loss per move, from game to game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from pygame import FRect, Vector2
from pygame.math import remap

from ....bot.levels import LEVELS
from ....progress import Player
from ....progress.losses import LOSSES
from ....text import decimal, tr
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas

_MOST_STEPS = 60
_LATEST_GAMES = 12
_MOST_LINES = 5
_ROOM = 120  # points of rating, above and below
_DOT_PITCH = 3
_SPOT = 8  # the radius of the spot for a game


def draw_rating_graph(canvas: Canvas, box: FRect, player: Player) -> None:
    """Draw how a player's rating has changed, against a line for each level nearby."""
    games = len(player.history)
    steps = min(games, _MOST_STEPS)
    ratings = [player.ratings[n * games // steps] for n in range(steps + 1)]
    low, high = min(ratings) - _ROOM, max(ratings) + _ROOM
    levels = [level for level in LEVELS.values() if low <= level.rating <= high]
    lines = [
        (level.rating, tr("Level {level}", level=level.number))
        for level in levels[:: ceil(len(levels) / _MOST_LINES) or 1]
    ]
    plot = FRect(box.left + 88, box.top + 6, box.width - 96, box.height - 16)
    _draw_graph(canvas, plot, (low, high), lines, ratings)


def draw_loss_graph(canvas: Canvas, box: FRect, player: Player) -> None:
    """Draw the average loss per move in each of a player's latest games.

    The player must have two or more such games.
    """
    losses = [each.hundredths / 100 for each in player.part(LOSSES)[-_LATEST_GAMES:]]
    words = tr("In hexagons. Lower is better.")
    canvas.text(words, box.move(0, 6).topleft, theme.SMALL, theme.MUTED, width=box.width)
    lines = [(loss, decimal(loss, 2)) for loss in {0, max(losses)}]
    plot = FRect(box.left + 50, box.top + 38, box.width - 60, box.height - 50)
    _draw_graph(canvas, plot, (0, max(losses) or 1), lines, losses)


def _draw_graph(
    canvas: Canvas,
    plot: FRect,
    scale: tuple[float, float],
    lines: Sequence[tuple[float, str]],
    values: Sequence[float],
) -> None:
    """Draw two or more values as spots joined by a line, over labelled horizontal `lines`.

    `scale` gives the values at the bottom and at the top of the plot.
    """

    def height(value: float) -> float:
        return remap(*scale, plot.bottom, plot.top, value)

    for value, label in lines:
        canvas.fill(FRect(plot.left, height(value) - 1, plot.width, 2), theme.RAISED)
        canvas.text(label, (plot.left - 14, height(value)), theme.SMALL, theme.MUTED, "right", 90)
    pitch = plot.width / (len(values) - 1)
    spots = [Vector2(plot.left + n * pitch, height(value)) for n, value in enumerate(values)]
    dots = (
        start.lerp(end, step / steps)
        for start, end in pairwise(spots)
        for steps in [int(start.distance_to(end) / _DOT_PITCH) + 1]
        for step in range(steps)
    )
    canvas.repeat(shapes.dot(theme.GOLD, theme.GOLD), dots, 3)
    canvas.repeat(shapes.dot(theme.PALE_GOLD), spots if pitch >= 2 * _SPOT else spots[-1:], _SPOT)
