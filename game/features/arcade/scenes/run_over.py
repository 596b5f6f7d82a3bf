"""The result of an arcade run: its points, its stars, and its place in the top ten."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from ....cast import Mood
from ....text import tr
from ....ui.entries import MenuItem
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.trophies import draw_stars, in_a_row
from ....ui.scene import Context
from ....ui.scenes.finale import Finale
from ....ui.widgets import Widget
from ..courses import Course, the_courses
from ..mode import Arcade
from ..runs import Run, course_of, is_cleared
from ..stars import MOST_STARS
from .trophies import top_ten_of

_GLOOM = (118, 124, 160)


class RunOverScene(Finale):
    """The screen that shows the result of a run, cleared or not, and offers another."""

    def __init__(self, context: Context, run: Run, show_run: Callable[[Run], None]) -> None:
        self._arcade, self.run, self._course = context.profile.get(Arcade), run, course_of(run)
        super().__init__(
            context, self._arcade.seat(run), run.points, top_ten_of(self._course, run.id)
        )
        self._show_run = show_run
        self.is_crowned = is_cleared(run)
        self.hero.resting = Mood.HAPPY if is_cleared(run) or self.rank == 1 else Mood.BEATEN
        self._hosts = [
            context.figure_maker.figure(stage.rivals[0]) for stage in self._course.stages
        ]
        for n, host in enumerate(self._hosts):
            host.resting = Mood.BEATEN if n < len(run.cleared) else Mood.SMUG
        self.figures = [self.hero, *self._hosts]

    def widgets(self) -> Sequence[Widget]:
        courses = the_courses()
        same = courses.by_id.get(self._course.id, self._course)  # an earlier one is replaced
        first = MenuItem("again", tr("New run"), partial(self._play, same))
        if is_cleared(self.run) and (harder := courses.after(self._course)):
            label = tr("On to {course}", course=harder.name)
            first = MenuItem("onward", label, partial(self._play, harder))
        return self.buttons(first, MenuItem("courses", tr("Courses"), self.back))

    def back(self) -> None:
        self.context.open(Arcade.id)

    def draw(self, canvas: Canvas) -> None:
        cleared, total = len(self.run.cleared), len(self._course.stages)
        stages = tr("Stages cleared: {cleared} of {total}", cleared=cleared, total=total)
        if is_cleared(self.run):
            way = self.draw_result(canvas, tr("Cleared!"), theme.GOLD, stages)
        else:
            canvas.shade(_GLOOM)
            way = self.draw_result(canvas, tr("Game over"), theme.ALARM, stages)
        spots = in_a_row(Vector2(way.center) - (0, 12), 41, len(self._hosts))
        for n, (host, at) in enumerate(zip(self._hosts, spots, strict=True)):
            host.draw(canvas, at, 42, host.own_rim, Vector2(way.midtop) - (0, 270))
            stars = sum(stage.stars for stage in self.run.cleared[n : n + 1])
            draw_stars(canvas, at + (0, 54), 13, stars, MOST_STARS)

    def _play(self, course: Course) -> None:
        """Open the map of the player's run of a course, beginning one if there is none."""
        arcade = self._arcade
        under_way = arcade.run_of(arcade.player(self.run), course)
        self._show_run(under_way or arcade.begin(self._seat, course))
