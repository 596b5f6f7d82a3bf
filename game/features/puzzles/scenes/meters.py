"""Draws a Rush's clock, its run of right answers and its points."""

from __future__ import annotations

from copy import copy
from math import ceil

from pygame import FRect, Vector2

from ....text import grouped, signed, tr, tr_n
from ....ui.motion import Timer
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.trophies import in_a_row
from ..rush import COMBO, SECONDS, SECONDS_WON, Reward, Rush

HURRY = 30
"""The seconds left at which the clock turns red."""


def end_headline(rush: Rush) -> str:
    """Return the headline for a Rush that has run out of time, or out of puzzles."""
    return tr("Cleared!") if rush.seconds else tr("Time!")


class Meters:
    """The panels that show a Rush's clock, combo and points, and what the last answer won."""

    def __init__(self, rush: Rush) -> None:
        self._rush = rush
        self.shown = copy(rush)
        """The Rush as the panels show it. It lags, so as not to give a verdict away."""
        self._reward = Reward(0, 0)
        self._stay = Timer(1.5)

    def catch_up(self) -> None:
        """Show the Rush as it stands."""
        self.shown = copy(self._rush)

    def show(self, reward: Reward) -> None:
        """Show for a moment the points and seconds that an answer has won or lost."""
        self.catch_up()
        self._reward = reward
        self._stay.start()

    def update(self, dt: float) -> None:
        self._stay.update(dt)

    def draw(self, canvas: Canvas, clock: FRect, combo: FRect, score: FRect) -> None:
        _draw_clock(canvas, clock, ceil(self.shown.seconds))
        is_full = self._stay.running and self._reward.seconds > 0
        _draw_combo(canvas, combo, self.shown.combo, is_full)
        _draw_points(canvas, score, self.shown)

    def draw_reward(self, canvas: Canvas, head: FRect, score: FRect) -> None:
        """Draw the points and seconds that an answer has just won, beside their panels."""
        if not self._stay.running:
            return
        points, seconds = self._reward
        if points:
            at = Vector2(score.midbottom) + (0, 34)
            canvas.text(f"+{points}", at, theme.TITLE, theme.GOLD, "centre")
        if seconds:
            words = tr("{seconds} s", seconds=signed(seconds))
            at, ink = Vector2(head.bottomleft) + (85, -2), theme.MINT if points else theme.ALARM
            canvas.text(words, at, theme.NUMBER._replace(size=38), ink, "centre")


def _draw_clock(canvas: Canvas, box: FRect, seconds: int) -> None:
    """Draw the time left, as digits and a bar."""
    ink = theme.ALARM if seconds <= HURRY else theme.MINT
    canvas.card(box, ink)
    words, at = f"{seconds // 60}:{seconds % 60:02}", Vector2(box.center) - (0, 10)
    style, digits = theme.NUMBER._replace(size=54), ink if seconds <= HURRY else theme.TEXT
    canvas.text(words, at, style, digits, "centre", box.width - 20)
    bar = FRect(box.left + 18, box.bottom - 22, box.width - 36, 10)
    canvas.fill(bar, theme.NIGHT)
    canvas.fill(bar.move_to(width=bar.width * min(seconds / SECONDS, 1)), ink)


def _draw_combo(canvas: Canvas, box: FRect, combo: int, is_full: bool) -> None:
    """Draw the count of right answers in a row, and a star for each towards extra time."""
    top, width = Vector2(box.midtop), box.width - 16
    canvas.stretched(shapes.pane(), box)
    words = tr_n("{count} in a row", "{count} in a row", combo)
    canvas.text(words, top + (0, 22), theme.LABEL, theme.TEXT, "centre", width)
    lit = COMBO if is_full else combo % COMBO
    for n, at in enumerate(in_a_row(top + (0, 59), 24, COMBO)):
        canvas.shape(shapes.STAR if n < lit else shapes.NO_STAR, at, 22)
    words = tr("All three: +{seconds} s", seconds=SECONDS_WON)
    canvas.text(words, top + (0, 97), theme.TAG, theme.MUTED, "centre", width)


def _draw_points(canvas: Canvas, box: FRect, rush: Rush) -> None:
    """Draw a Rush's points, its multiplier and how many puzzles are solved."""
    top, width = Vector2(box.midtop), box.width - 16
    canvas.stretched(shapes.pane(), box)
    canvas.text(tr("Points"), top + (0, 22), theme.TAG, theme.MUTED, "centre", width)
    style = theme.NUMBER._replace(size=52)
    canvas.text(grouped(rush.points), top + (0, 64), style, theme.GOLD, "centre", width)
    plate = FRect(0, 0, 96, 42).move_to(center=top + (0, 119))
    is_raised = rush.multiplier > 1
    canvas.plate(plate, theme.ORANGE if is_raised else theme.RAISED)
    at, ink = Vector2(plate.center) - (0, 2), theme.NIGHT if is_raised else theme.MUTED
    canvas.text(f"×{rush.multiplier}", at, theme.HEADING, ink, "centre")
    words = tr_n("{count} solved", "{count} solved", rush.solved)
    canvas.text(words, top + (0, 164), theme.LABEL, theme.TEXT, "centre", width)
