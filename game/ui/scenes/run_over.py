"""A run has ended, cleared or not: its points, its stars, and its place in the top ten."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from ...cast import Mood
from ...modes.arcade import Arcade, course_of, is_cleared
from ...progress import Run
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..figures import Troupe
from ..layout import REST, columns, rows
from ..motion import Timer, ease_out
from ..paint import pieces, theme
from ..paint.canvas import Canvas
from ..widgets import Button, Widget
from .navigator import Navigator
from .scene import Scene
from .trophies import draw_stars, draw_top_ten, in_a_row

_GLOOM = (118, 124, 160)


class RunOverScene(Scene):
    def __init__(
        self, go: Navigator, feedback: Feedback, arcade: Arcade, run: Run, troupe: Troupe
    ) -> None:
        super().__init__(go, feedback)
        self._arcade, self.run, self._course = arcade, run, course_of(run)
        self._seat = arcade.seat(run)
        self._hero = troupe.seated([self._seat])[0]
        self._hero.resting = Mood.HAPPY if is_cleared(run) else Mood.BEATEN
        self._hosts = [troupe.figure(stage.rivals[0]) for stage in self._course.stages]
        for n, host in enumerate(self._hosts):
            host.resting = Mood.BEATEN if n < len(run.cleared) else Mood.SMUG
        self.figures = [self._hero, *self._hosts]
        self._count = Timer(1.2 if troupe.is_lively else 0.01)
        self._count.start()

    @property
    def moving(self) -> bool:
        return self._count.running

    @property
    def _columns(self) -> list[FRect]:
        return columns(self.page.title.union(self.page.body), (REST, 420), gap=30)

    def widgets(self) -> Sequence[Widget]:
        again, courses, menu = columns(self.page.foot.inflate(-360, 0), 3)
        return [
            Button("again", again, tr("New run"), self._again, primary=True),
            Button("courses", courses, tr("Courses"), self.back),
            Button("main_menu", menu, tr("Main menu"), self.go.menu),
        ]

    def back(self) -> None:
        self.go.runs.courses()

    def update(self, dt: float) -> None:
        was_counting = self._count.running
        self._count.update(dt)
        if was_counting and not self._count.running:
            self.feedback.play(Sound.BONUS if self._place == 1 else Sound.END)

    def draw(self, canvas: Canvas) -> None:
        left, board = self._columns
        title, face, points, verdict, way = rows(left, (96, 250, 90, 44, REST), gap=4)
        if not is_cleared(self.run):
            canvas.shade(_GLOOM)
        words = tr("Cleared!") if is_cleared(self.run) else tr("Game over")
        ink = theme.GOLD if is_cleared(self.run) else theme.ALARM
        canvas.text(words, title.center, theme.SHOUT._replace(size=76), ink, "centre", title.width)
        self._hero.draw(canvas, face.center, 120, canvas.palette.ink(self.run.colour), board.center)
        if is_cleared(self.run):
            canvas.shape(pieces.Crown(), Vector2(face.center) - (78, 90), 50)
        counted = round(self.run.points * ease_out(self._count.progress))
        canvas.text(f"{counted:,}", points.center, theme.NUMBER, align="centre")
        canvas.text(
            self._verdict(), verdict.center, theme.BANNER, theme.PALE_GOLD, "centre", left.w
        )
        spots = in_a_row(Vector2(way.center) - (0, 12), 41, len(self._hosts))
        for n, (host, at) in enumerate(zip(self._hosts, spots, strict=True)):
            host.draw(canvas, at, 42, host.own_rim, face.center)
            draw_stars(canvas, at + (0, 54), 13, sum(s.stars for s in self.run.cleared[n : n + 1]))
        progress = self._arcade.ledger.progress
        top_ten = partial(draw_top_ten, canvas, board, progress, self._course, self.run.id)
        canvas.part((self, *board), top_ten)

    @property
    def _place(self) -> int | None:
        scores = self._arcade.ledger.progress.high_scores.get(self._course.id, ())
        return next((n for n, score in enumerate(scores, 1) if score.run == self.run.id), None)

    def _verdict(self) -> str:
        if self._place == 1:
            return tr("A new high score!")
        if self._place:
            return tr("Number {place} in the top ten!", place=self._place)
        won, total = len(self.run.cleared), len(self._course.stages)
        return tr("Stages won: {won} of {total}", won=won, total=total)

    def _again(self) -> None:
        arcade = self._arcade
        under_way = arcade.run_of(arcade.player(self.run), self._course)
        self.go.runs.map(under_way or arcade.begin(self._seat, self._course))
