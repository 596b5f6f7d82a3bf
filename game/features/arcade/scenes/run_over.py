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
from ....ui.paint.portraits import Look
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
        spots = in_a_row(Vector2(way.center) - (0, 12), 41, total)
        for n, (stage, at) in enumerate(zip(self._course.stages, spots, strict=True)):
            host = stage.rivals[0]
            canvas.portrait(
                Look(host, host.colour, Mood.BEATEN if n < cleared else Mood.SMUG), at, 42
            )
            stars = self.run.cleared[n].stars if n < cleared else 0
            draw_stars(canvas, at + (0, 54), 13, stars, MOST_STARS)

    def _play(self, course: Course) -> None:
        """Open the map of the player's run of a course, beginning one if there is none."""
        under_way = self._arcade.run_of(self._arcade.player(self.run), course)
        self._show_run(under_way or self._arcade.begin(self._seat, course))
