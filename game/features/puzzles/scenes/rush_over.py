"""The result of a Rush: its points, its answers, and its place in the top ten."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Vector2

from ....cast import Mood
from ....rules import Seat
from ....text import tr, tr_n
from ....ui.entries import MenuItem
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.trophies import in_a_row
from ....ui.scene import Context
from ....ui.scenes.finale import Finale
from ....ui.widgets import Widget
from ...exercise import LEARNER
from ..rush import Rush
from .meters import end_headline
from .trophies import rush_top_ten


class RushOverScene(Finale):
    """The screen that shows the result of a Rush, and offers another."""

    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(
            context, Seat(LEARNER, rush.player.name), rush.points, rush_top_ten(rush.id)
        )
        self.rush = rush
        self.is_crowned = self.rank == 1
        self.hero.resting = Mood.HAPPY if rush.solved else Mood.BEATEN

    def widgets(self) -> Sequence[Widget]:
        return self.buttons(
            MenuItem("again", tr("Rush again"), lambda: self.context.start(self.rush.again())),
            MenuItem("back", tr("Puzzles"), self.back),
        )

    def draw(self, canvas: Canvas) -> None:
        rush = self.rush
        unranked = tr("Not in the top ten this time") if rush.points else tr("No points this time")
        below = self.draw_result(canvas, end_headline(rush), theme.GOLD, unranked)
        top = Vector2(below.midtop)
        words = tr_n(
            "{count} puzzle solved · longest run: {run}",
            "{count} puzzles solved · longest run: {run}",
            rush.solved,
            run=rush.longest_combo,
        )
        canvas.text(words, top + (0, 26), theme.CAPTION, align="centre", width=below.width)
        radius = min(16, 0.45 * below.width / (len(rush.answers) + 1))
        spots = in_a_row(top + (0, 70), radius, len(rush.answers))
        for is_right, at in zip(rush.answers, spots, strict=True):
            mark = shapes.STAR if is_right else pieces.cross(theme.ALARM)
            canvas.shape(mark, at, radius if is_right else 0.8 * radius)
