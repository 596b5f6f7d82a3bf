"""The ending of a course: the last rival hands over the crown, and the others cheer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ....cast import Mood
from ....text import Message, tr, translated
from ....ui.audio import Sound
from ....ui.figures.bubble import draw_bubble
from ....ui.input.intents import Action, Intent, is_press
from ....ui.input.labels import Prompt
from ....ui.layout import REST, rows
from ....ui.motion import Script, Sequencer, Timer, arc
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.tile_sets import the_tile_sets
from ....ui.scene import Context, Scene
from ....ui.table.particles import Particles
from ..mode import Arcade
from ..runs import Run, course_of
from .trophies import draw_prize

_RADIUS, _GUEST_RADIUS = 132, 62
_FLIGHT = 1.3  # seconds, for the crown


class EndingScene(Scene):
    """The scene after a cleared course, in which the player gets the crown and the prize."""

    def __init__(self, context: Context, run: Run, then: Callable[[], None]) -> None:
        """Begin the ending. `then` opens the scene that follows it."""
        super().__init__(context)
        self._then = then
        self._arcade, maker = context.profile.get(Arcade), context.figure_maker
        self._run, self._course = run, course_of(run)
        last = self._course.stages[-1].rivals[0]
        met = dict.fromkeys(rival for stage in self._course.stages for rival in stage.rivals)
        self.place = last.place or self.place
        self._hero, self._loser = maker.seated([self._arcade.seat(run)])[0], maker.figure(last)
        self._guests = [maker.figure(rival) for rival in met if rival is not last]
        self.figures = [self._hero, self._loser, *self._guests]
        self.is_crowned = self._has_new_prize = False
        self._line: Message | None = None
        self._confetti, self._flight, self.script = Particles(), Timer(_FLIGHT), Sequencer()
        self.script.add(self._play(maker.is_lively))

    @property
    def moving(self) -> bool:
        return self.script.running or self._confetti.running

    @property
    def music(self) -> str:
        return "" if self.script.running else "title"

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry") if self.script.running else tr("Continue"))]

    def handle(self, intent: Intent) -> None:
        if self.script.running and is_press(intent):
            self._flight.finish()
            self.script.skip()
        elif is_press(intent):
            self._then()

    def update(self, dt: float) -> None:
        for part in (self._confetti, self._flight, self.script):
            part.update(dt)

    def draw(self, canvas: Canvas) -> None:
        page = self.page.whole
        middle, top = Vector2(page.center) + (0, 10), Vector2(page.midtop)
        hero, loser = middle - (260, 0), middle + (260, 0)
        if self.is_crowned:
            canvas.shape(shapes.rays(theme.PALE_GOLD), hero, _RADIUS * 1.9)
        self._hero.draw(canvas, hero, _RADIUS, canvas.palette.ink(self._run.colour), loser)
        self._loser.draw(canvas, loser, _RADIUS, self._loser.own_rim, hero)
        for n, guest in enumerate(self._guests):
            at = (page.centerx + (n - (len(self._guests) - 1) / 2) * 150, page.bottom - 76)
            guest.draw(canvas, at, _GUEST_RADIUS, guest.own_rim, hero)
        head = Vector2(-0.62, -0.78) * _RADIUS
        t = self._flight.progress if self._flight.running else self.is_crowned
        canvas.shape(shapes.icon("crown"), arc(loser + head, hero + head, t), 62)
        self._confetti.draw(canvas)
        if self._line:
            room = FRect(0, page.top, 420, loser.y - _RADIUS - 40 - page.top)
            draw_bubble(canvas, translated(self._line), loser, room.move_to(centerx=loser.x))
        if self.is_crowned:
            canvas.text(tr("Champion!"), top + (0, 60), theme.SHOUT, theme.GOLD, "centre")
            words = tr("You have cleared {course}.", course=self._course.name)
            canvas.text(words, top + (0, 126), theme.BANNER, align="centre")
        if self._has_new_prize:
            self._draw_prize(canvas, middle)

    def _draw_prize(self, canvas: Canvas, middle: Vector2) -> None:
        """Draw the card that shows the set of tiles that the player has just won."""
        canvas.card(box := FRect(0, 0, 250, 310).move_to(center=middle), theme.GOLD)
        title, tiles, name, hint = rows(box.inflate(-24, -24), (34, REST, 34, 48), gap=0)
        canvas.text(tr("New tiles!"), title.center, theme.HEADING, theme.GOLD, "centre", title.w)
        for n in range(3):
            at = Vector2(tiles.center) + (0, 11) + Vector2(0, -45).rotate(120 * n)
            draw_prize(canvas, at, 45, self._course, turn=2 * n)
        words = translated(the_tile_sets()[self._course.prize].name)
        canvas.text(words, name.center, theme.HEADING, align="centre", width=name.width)
        words = tr("You can change them in Settings.")
        canvas.paragraph(words, hint, theme.SMALL, theme.MUTED, "centre")

    def _play(self, is_lively: bool) -> Script:
        """Act the ending out, yielding the seconds to wait after each step."""
        self._loser.resting, self._hero.resting = Mood.BEATEN, Mood.SMUG
        self._loser.react(Mood.SHOCKED)
        for line in self._course.ending:
            self._line = line
            self._loser.mumble(line)
            yield 1.5 + len(line) / 18  # time to read it
        self._line = None
        self.feedback.play(Sound.FLY)
        if is_lively:
            self._flight.start()
        yield _FLIGHT
        self.is_crowned = True
        self._has_new_prize = self._arcade.crown(self._run)
        self.feedback.play(Sound.WIN)
        self.feedback.rumble(0.6, 0.4)
        for figure in (self._hero, *self._guests):
            figure.resting = Mood.HAPPY
            figure.hop()
        looks = (shapes.STAR, *map(shapes.chip, (theme.MINT, theme.ICE, theme.ALARM)))
        for across in (0.5, 0.15, 0.85):
            at = Vector2(self.page.whole.topleft) + (self.page.whole.width * across, 260)
            count = 45 * is_lively
            self._confetti.burst(at, looks, count, speed=1000, radius=15, life=2.6, weight=520)
            yield 0.7
