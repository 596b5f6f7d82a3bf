"""The arcade's first screen, where a player, a colour and a course are chosen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from ....text import tr, tr_n, translated
from ....ui.layout import REST, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.portraits import Look
from ....ui.parts.player_picker import PlayerPicker, lobby
from ....ui.parts.top_ten import draw_top_ten
from ....ui.parts.trophies import draw_lives
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, PagedList, Widget
from ..courses import Course, the_courses
from ..mode import Arcade
from ..runs import LIVES, Run
from ..stars import stars_in
from .run_map import show_run
from .trophies import draw_prize, draw_star_count, top_ten_of

_PAGE_SIZE = 3


@dataclass(kw_only=True)
class CourseCard(Button):
    """The button for one course, with its stars and prize, and its rivals or the player's run."""

    course: Course
    stars: int
    run: Run | None
    has_prize: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, *((theme.GOLD, theme.RAISED) if focused else (theme.EDGE,)))
        title, size, state = rows(self.rect.inflate(-48, -28), (58, 30, REST), gap=4)
        stages, ink = self.course.stages, theme.GOLD if focused else theme.TEXT
        canvas.text(self.label, title.midleft, theme.TITLE, ink, width=title.width - 110)
        draw_star_count(canvas, Vector2(title.midright) - (98, 0), self.stars, self.course)
        words = tr_n("{count} stage", "{count} stages", len(stages))
        canvas.text(words, size.midleft, theme.BODY, theme.MUTED, width=size.width - 104)
        if self.course.prize and (self.run or self.course not in the_courses().earlier):
            self._draw_prize(canvas, Vector2(size.midright) - (18, 3))
        if self.run:
            words = tr("Go on at stage {number}", number=len(self.run.cleared) + 1)
            words = tr("See the ending") if self.run.is_over else words
            canvas.text(words, state.midleft, theme.LABEL, theme.MINT, width=state.width - 120)
            draw_lives(canvas, Vector2(state.midright) - (50, 0), 15, self.run.lives, LIVES)
            return
        for n, stage in enumerate(stages):
            host = stage.rivals[0]
            canvas.portrait(Look(host, host.colour), Vector2(state.midleft) + (22 + 47 * n, 0), 25)

    def _draw_prize(self, canvas: Canvas, at: Vector2) -> None:
        """Draw a tile of the course's prize, with a tick if the player has won it."""
        draw_prize(canvas, at, 21, self.course)
        if self.has_prize:
            canvas.shape(shapes.glyph(shapes.TICK, theme.MINT), at - (38, 0), 11)
        else:
            canvas.text(tr("Prize"), at - (25, -3), theme.TAG, theme.PALE_GOLD, "right", 58)


class ArcadeScene(Scene):
    """The screen for choosing an arcade course, with its top ten.

    The courses of earlier releases follow the current ones, if anybody has played them.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._arcade, self._who = context.profile.get(Arcade), PlayerPicker(context)
        self._arcade.runs.refresh()
        earlier = filter(self._arcade.has_been_played, the_courses().earlier)
        self._list = PagedList.of([*the_courses().by_id.values(), *earlier], _PAGE_SIZE)
        self._shown = max(self._list.items, key=self._last_played, default=None)
        """The course whose top ten is on show: the last one that had the focus."""
        self.form.focus = self._shown and _widget_id(self._shown)

    def widgets(self) -> Sequence[Widget]:
        places = rows(lobby(self.page.body)[1], _PAGE_SIZE, gap=20)
        cards = [
            CourseCard(
                _widget_id(course),
                place,
                translated(course.name),
                partial(self._play, course),
                course=course,
                stars=stars_in(course.key, self._who.player),
                run=self._arcade.run_of(self._who.player, course),
                has_prize=course.prize in self._who.player.prizes,
            )
            for course, place in zip(self._list.items, places, strict=False)
        ]
        player = self._who.widgets(lobby(self.page.body)[0], self.form.cursor)
        self.figures = self._who.figures
        return [*cards, *player, self.back_button(), *self._list.buttons(self.page.foot)]

    def update(self, dt: float) -> None:
        focused = self.form.focused
        self._shown = focused.course if isinstance(focused, CourseCard) else self._shown

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Arcade"), tr("Climb to Agony on three lives."))
        card, _, board = lobby(self.page.body)
        canvas.card(card, canvas.palette.ink(self._who.seat.colour))
        self._list.draw(canvas, self.page.foot)
        if self._shown:
            draw_top_ten(canvas, board, self.context.profile.roster, top_ten_of(self._shown))

    def _last_played(self, course: Course) -> int:
        """Return the recency of the player's unfinished run of a course, or 0 if there is none."""
        run = self._arcade.run_of(self._who.player, course)
        return run.recency if run else 0

    def _play(self, course: Course) -> None:
        """Open the map of the player's run of a course, beginning one if there is none."""
        if run := self._arcade.run_of(self._who.player, course):
            show_run(self.context, run)
        elif course in the_courses().earlier:
            self.context.toasts.answer(tr("New runs begin on today’s courses."))
        else:
            show_run(self.context, self._arcade.begin(self._who.seat, course))


def _widget_id(course: Course) -> str:
    return f"earlier_{course.key}" if course in the_courses().earlier else f"course_{course.id}"
