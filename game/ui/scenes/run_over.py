"""A run has ended, cleared or not: its points, its stars, and its place in the top ten."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Vector2

from ...cast import Mood
from ...modes.arcade import Arcade, course_of, is_cleared
from ...progress import Run
from ...text import tr
from ..feedback import Feedback
from ..figures import Troupe
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Widget
from .finale import Finale
from .navigator import Navigator
from .trophies import TopTen, draw_stars, in_a_row

_GLOOM = (118, 124, 160)


class RunOverScene(Finale):
    def __init__(
        self, go: Navigator, feedback: Feedback, arcade: Arcade, run: Run, troupe: Troupe
    ) -> None:
        self._arcade, self.run, self._course = arcade, run, course_of(run)
        score = (run.points, arcade.ledger.progress, TopTen.of_course(self._course, run.id))
        super().__init__(go, feedback, troupe, arcade.seat(run), *score)
        self.is_crowned = is_cleared(run)
        self.hero.resting = Mood.HAPPY if is_cleared(run) or self.rank == 1 else Mood.BEATEN
        self._hosts = [troupe.figure(stage.rivals[0]) for stage in self._course.stages]
        for n, host in enumerate(self._hosts):
            host.resting = Mood.BEATEN if n < len(run.cleared) else Mood.SMUG
        self.figures = [self.hero, *self._hosts]

    def widgets(self) -> Sequence[Widget]:
        return self.buttons(tr("New run"), self._again, ("courses", tr("Courses")))

    def back(self) -> None:
        self.go.runs.courses()

    def draw(self, canvas: Canvas) -> None:
        won, total = len(self.run.cleared), len(self._course.stages)
        stages = tr("Stages won: {won} of {total}", won=won, total=total)
        if is_cleared(self.run):
            way = self.draw_result(canvas, tr("Cleared!"), theme.GOLD, stages)
        else:
            canvas.shade(_GLOOM)
            way = self.draw_result(canvas, tr("Game over"), theme.ALARM, stages)
        spots = in_a_row(Vector2(way.center) - (0, 12), 41, len(self._hosts))
        for n, (host, at) in enumerate(zip(self._hosts, spots, strict=True)):
            host.draw(canvas, at, 42, host.own_rim, Vector2(way.midtop) - (0, 270))
            draw_stars(canvas, at + (0, 54), 13, sum(s.stars for s in self.run.cleared[n : n + 1]))

    def _again(self) -> None:
        arcade = self._arcade
        under_way = arcade.run_of(arcade.player(self.run), self._course)
        self.go.runs.map(under_way or arcade.begin(self._seat, self._course))
