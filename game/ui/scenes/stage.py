"""A stage of a run: the table, with lives and points in place of the aids."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from pygame import FRect, Vector2

from ...modes.arcade import Award, Bout
from ...play import Thinker
from ...play.coach import Coach
from ...rules import Move, Turn
from ...text import grouped, tr, translated
from ..feedback import Feedback
from ..input.seating import Seating
from ..motion import Timer, ease_out, overshoot
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.view import TableView
from ..widgets import Toasts
from .navigator import Navigator
from .play import PlayScene
from .trophies import draw_lives

_HEIGHT = 112


class StageScene(PlayScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        bout: Bout,
        table: TableView,
        thinker: Thinker,
        coach: Coach,
        toasts: Toasts,
        seating: Seating,
    ) -> None:
        super().__init__(go, feedback, bout, table, thinker, coach, toasts, seating)
        self._bout = bout
        self._now = thinker.now
        # A turn that was left and taken up again may have had any time.
        self._turn_began: float | None = -inf if bout.tree.ply else None
        self._told_ply = bout.tree.ply
        self._points = (bout.points, bout.points)
        """Those from which the counter rolls, and to which."""
        self._won: Sequence[Award] = ()
        self._roll = Timer(1.9)

    @property
    def moving(self) -> bool:
        return super().moving or self._roll.running

    @property
    def _board(self) -> FRect:
        column, foot = self.left_column, self.corner_places[2].top - 3
        return FRect(column.left - 6, foot - _HEIGHT, column.width + 12, _HEIGHT)

    def make(self, move: Move) -> Turn:
        began = -inf if self._turn_began is None else self._turn_began
        turn = self._bout.play(move, seconds=self._now() - began)
        self._turn_began = None
        return turn

    def update(self, dt: float) -> None:
        super().update(dt)
        bout = self._bout
        if self.table.placer.aim and self._turn_began is None:
            self._turn_began = self._now()
        self._roll.update(dt)
        if self._told_ply < len(self.table.shown.tiles):  # the points wait for the tile to land
            self._told_ply = len(self.table.shown.tiles)
            if bout.latest:
                self._won, self._points = bout.latest, (self._points[1], bout.points)
                self._roll.start()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        start, end = self._points
        t = ease_out(self._roll.progress * 3) if self.table.lively else 1
        points = self._bout.entered.points + round((start + (end - start) * t) / 10) * 10
        canvas.part((self, points, *self._board), lambda: self._draw_board(canvas, points))

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        t, at = self._roll.progress, Vector2(self._board.bottomright) + (10, -28)
        for n, (what, points) in enumerate(self._won if t < 1 else ()):
            zoom = round(overshoot(t * 8 - n * 0.5), 2) if self.table.lively else 1
            style, ink = (theme.BANNER, theme.GOLD) if points >= 50 else (theme.CAPTION, theme.MINT)
            words = tr("+{points} {what}", points=points, what=what)
            if zoom > 0:
                canvas.text(words, at - (0, 34 * n), style, ink, zoom=zoom)

    def _draw_board(self, canvas: Canvas, points: int) -> None:
        box, bout = self._board, self._bout
        top = Vector2(box.midtop)
        canvas.stretched(shapes.Pane(), box)
        billing = translated(bout.mode.billing(bout) or "")
        canvas.text(billing, top + (0, 19), theme.TAG, theme.MUTED, "centre", box.width - 24)
        draw_lives(canvas, top + (0, 49), 15, bout.entered.lives)
        canvas.text(grouped(points), top + (0, 86), theme.TYPED, theme.GOLD, "centre")
