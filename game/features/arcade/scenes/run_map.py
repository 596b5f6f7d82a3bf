"""The map between arcade stages, which shows how far the player has come."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import chain, pairwise

from pygame import FRect, Vector2

from ....cast import Mood
from ....system.resources import ASSETS
from ....text import tr, tr_n, translated
from ....ui.audio import Sound
from ....ui.dialogs.question import Question, ask
from ....ui.figures import Figure
from ....ui.layout import REST, rows
from ....ui.motion import Timer, arc
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.giving_up import with_forfeit
from ....ui.parts.trophies import draw_lives, draw_stars
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, Widget
from ..mode import Arcade
from ..runs import LIVES, Run, course_of
from ..stages import Stage
from ..stars import MOST_STARS
from .ending import EndingScene
from .run_over import RunOverScene
from .stage_card import HEIGHT, draw_stage_card

_CLIMB = ASSETS / "places" / "climb.svg"
_RADIUS, _LAST_RADIUS, _TOKEN = 62, 88, 40
_MOST_IN_LINE = 5  # stages
_HEART = 22
_STEP = 22  # between the dots of the path


def show_run(context: Context, run: Run, before: Run | None = None) -> None:
    """Go to the run's map, or to its ending or its result if it is over."""
    if not run.is_over:
        run = context.profile.get(Arcade).as_it_stands(run)

    def show_result() -> None:
        context.stack.unwind(RunOverScene(context, run, partial(show_run, context)))

    if not run.is_over:
        context.stack.unwind(RunMapScene(context, run, before or run))
    elif run.awaits_ending:
        context.stack.unwind(EndingScene(context, run, show_result))
    else:
        show_result()


def play_stage(context: Context, run: Run) -> None:
    """Deal the run's next stage, or go on with the one that is under way."""
    arcade = context.profile.get(Arcade)
    if (run := arcade.as_it_stands(run)).is_over:
        show_run(context, run)
    else:
        (context.play if run.game else context.start)(arcade.stage_game(run))


class RunMapScene(Scene):
    """The map of a run's stages, with the card of the next one.

    The player's face reacts to what has changed since the state `before`: a step up, or a life
    lost.
    """

    def __init__(self, context: Context, run: Run, before: Run) -> None:
        super().__init__(context)
        arcade, maker = context.profile.get(Arcade), context.figure_maker
        self._arcade, self.run, self._before = arcade, run, before
        self._course, self._here = course_of(run), len(run.cleared)
        self.place = _CLIMB
        self._radius = _RADIUS if self._course.stages[_MOST_IN_LINE:] else _LAST_RADIUS - 12
        self._token = maker.seated([arcade.seat(run)])[0]
        self._rivals = [[*map(maker.figure, stage.rivals)] for stage in self._course.stages]
        self.figures = [self._token, *chain(*self._rivals)]
        for figure in chain(*self._rivals[: self._here]):
            figure.resting = Mood.BEATEN
        for figure in self._rivals[self._here]:
            figure.resting = Mood.SMUG
        self._step_up = Timer(0.9)
        if (before.lives, before.cleared) != (run.lives, run.cleared):
            is_step_up = before.lives == run.lives
            self.feedback.play(Sound.LEAD if is_step_up else Sound.SKIP)
            self._token.react(Mood.HAPPY if is_step_up else Mood.SHOCKED)
            if is_step_up and maker.is_lively:
                self._step_up.start()
        self.form.focus = "play"

    @property
    def moving(self) -> bool:
        return self._step_up.running

    @property
    def _parts(self) -> list[FRect]:
        """The places of the map and of the next stage's card."""
        return rows(self.page.body, (REST, HEIGHT), gap=8)

    def widgets(self) -> Sequence[Widget]:
        place = self.page.foot.move_to(size=(340, 64)).move_to(
            bottomright=self.page.foot.bottomright
        )
        label = tr("Go on") if self.run.game else tr("Play")
        play = partial(play_stage, self.context, self.run)
        return [
            Button("play", place.move(0, 4), label, play, primary=True),
            self.back_button(),
            Button("give_up", self.beside_back(200), tr("Give up"), self._ask_to_give_up),
        ]

    def back(self) -> None:
        self.context.open(Arcade.id)

    def update(self, dt: float) -> None:
        self._step_up.update(dt)

    def draw(self, canvas: Canvas) -> None:
        title = self.draw_title(canvas, translated(self._course.name))
        spots, t = self._spots(), self._step_up.progress
        self._draw_path(canvas, spots)
        beside = [spot + self._token_offset(n) for n, spot in enumerate(spots)]
        token = arc(beside[min(len(self._before.cleared), self._here)], beside[self._here], t)
        for n, (stage, spot) in enumerate(zip(self._course.stages, spots, strict=True)):
            self._draw_stage(canvas, n, stage, spot, beside[self._here])
        self._token.draw(canvas, token, _TOKEN, canvas.palette.ink(self.run.colour), spots[-1])
        self._draw_standing(canvas, title)
        draw_stage_card(canvas, self._parts[1], self._course.stages[self._here], self._here + 1)

    def _spots(self) -> list[Vector2]:
        """Return each stage's place, on a line up to the right that zigzags in a long course."""
        room, count = self._parts[0].inflate(-190, -184).move(8, 0), len(self._course.stages)
        room.height -= self._radius - 44  # the first stage's label must clear the card
        swing = 128 if count > _MOST_IN_LINE else 0
        shares = (n / max(count - 1, 1) for n in range(count))
        return [
            Vector2(
                room.left + room.width * share,
                room.bottom - (room.height - swing) * share - swing * ((count - n) % 2),
            )
            for n, share in enumerate(shares)
        ]

    def _token_offset(self, n: int) -> Vector2:
        """Return the offset from the middle of stage `n` to where the player's face stands."""
        if n == len(self._rivals) - 1:
            return Vector2(-_LAST_RADIUS - 20, -30)
        return Vector2(0, -self._radius - _TOKEN + 10)

    def _draw_path(self, canvas: Canvas, spots: Sequence[Vector2]) -> None:
        """Draw the dotted path between the stages, in gold as far as the player has come."""
        for n, (start, end) in enumerate(pairwise(spots)):
            dots = int(start.distance_to(end) / _STEP)
            dot = shapes.dot(theme.GOLD if n < self._here else theme.FAINT)
            canvas.repeat(dot, (start.lerp(end, each / dots) for each in range(dots)), 8)

    def _draw_stage(self, canvas: Canvas, n: int, stage: Stage, at: Vector2, eyes: Vector2) -> None:
        """Draw a stage's rivals, and under them its stars or the name of its twist."""
        is_last = n == len(self._rivals) - 1
        radius, figures = _LAST_RADIUS if is_last else self._radius, self._rivals[n]
        if n == self._here:
            canvas.shape(shapes.glow(theme.GOLD, 0.9), at, radius * 1.15)
        for figure, place, size in _arranged(figures, at, radius):
            rim = theme.GOLD if n == self._here else figure.own_rim
            figure.draw(canvas, place, size, rim, eyes)
        if is_last:
            canvas.shape(shapes.icon("crown"), at + Vector2(0.62, -0.8) * radius, 30, angle=40)
        foot = at + (0, radius + 8)
        if n < self._here:
            draw_stars(canvas, foot - (0, 4), 19, self.run.cleared[n].stars, MOST_STARS)
        else:
            twist = translated(stage.twist.value)
            canvas.text(twist, foot + (0, 6), theme.CAPTION, theme.MINT, "centre", 170)

    def _draw_standing(self, canvas: Canvas, title: FRect) -> None:
        """Draw the lives and the points beside the title."""
        at = Vector2(title.midright) + (30 + _HEART * 3.2, 2)
        draw_lives(canvas, at, _HEART, self.run.lives, LIVES)
        words = tr_n("{count:,} point", "{count:,} points", self.run.points)
        canvas.text(words, at + (_HEART * 4.2, 0), theme.BANNER._replace(size=32))

    def _ask_to_give_up(self) -> None:
        cost = tr("The run ends here, with the points of the stages that you have cleared.")
        cost = with_forfeit(cost, self._arcade.forfeit_of(self.run))
        ask(self.context, Question(tr("Give up this run?"), cost, tr("Give up"), self._give_up))

    def _give_up(self) -> None:
        show_run(self.context, self._arcade.give_up(self._arcade.as_it_stands(self.run)))


def _arranged(
    figures: Sequence[Figure], at: Vector2, radius: float
) -> list[tuple[Figure, Vector2, float]]:
    """Return each of a stage's rivals with its place and radius. Of two, the first is in front."""
    if len(figures) == 1:
        return [(figures[0], at, radius)]
    aside = Vector2(0.5, -0.2) * radius
    return [(figures[1], at + aside, radius * 0.75), (figures[0], at - aside, radius * 0.75)]
