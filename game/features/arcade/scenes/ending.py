"""The last rival is beaten: it says its piece, hands over the crown, and all the others cheer."""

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
from ....ui.motion import Script, Sequencer, Timer, arc, overshoot
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Music, Scene
from ....ui.table.particles import Particles
from ..mode import Arcade
from ..runs import Run, course_of
from .trophies import draw_prize, prize_name

_RADIUS, _GUEST_RADIUS = 132, 62
_CHEERS = 3


class EndingScene(Scene):
    """Each press moves it on by a line. It ends only on a press."""

    def __init__(self, context: Context, run: Run, then: Callable[[], None]) -> None:
        super().__init__(context)
        self._arcade = context.profile.get(Arcade)
        maker, seat = context.figure_maker, self._arcade.seat(run)
        self._run, self._course, self._lively = run, course_of(run), maker.is_lively
        self._then = then
        last = self._course.stages[-1].rivals[0]
        met = dict.fromkeys(rival for stage in self._course.stages for rival in stage.rivals)
        self.place = last.place or self.place
        self._hero, self._loser = maker.seated([seat])[0], maker.figure(last)
        self._guests = [maker.figure(rival) for rival in met if rival is not last]
        self.figures = [self._hero, self._loser, *self._guests]
        self._line: Message | None = None
        self._arrived = 0
        self.is_crowned = self._has_new_prize = False
        self._flight, self._title = Timer(1.0), Timer(0.4)
        self._confetti, self._script = Particles(), Sequencer()
        self._script.add(self._play())

    @property
    def moving(self) -> bool:
        return self._script.running or self._confetti.running or self._title.running

    @property
    def music(self) -> Music:
        return Music("" if self._script.running else "title")

    @property
    def _spots(self) -> tuple[Vector2, Vector2]:
        """Where the player and the beaten rival stand."""
        middle = Vector2(self.page.whole.center) + (0, 10)
        return middle - (260, 0), middle + (260, 0)

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry") if self._script.running else tr("Continue"))]

    def handle(self, intent: Intent) -> None:
        if self._script.running and is_press(intent):
            self._script.skip()
        elif is_press(intent):
            self._then()

    def update(self, dt: float) -> None:
        for part in (self._flight, self._title, self._confetti, self._script):
            part.update(dt)

    def draw(self, canvas: Canvas) -> None:
        (hero, loser), page = self._spots, self.page.whole
        if self.is_crowned:
            canvas.shape(shapes.Rays(theme.PALE_GOLD, 16), hero, _RADIUS * 1.9)
        self._hero.draw(canvas, hero, _RADIUS, canvas.palette.ink(self._run.colour), loser)
        self._loser.draw(canvas, loser, _RADIUS, self._loser.own_rim, hero)
        for n, guest in enumerate(self._guests[: self._arrived]):
            at = (page.centerx + (n - (len(self._guests) - 1) / 2) * 150, page.bottom - 76)
            guest.draw(canvas, at, _GUEST_RADIUS, guest.own_rim, hero)
        head = Vector2(-0.62, -0.78) * _RADIUS
        t = self._flight.progress if self._flight.running and self._lively else self.is_crowned
        canvas.shape(pieces.Crown(), arc(loser + head, hero + head, t), 62)
        self._confetti.draw(canvas)
        if self._line:
            room = FRect(loser.x - 220, page.top, 440, loser.y - _RADIUS - 40 - page.top)
            draw_bubble(canvas, translated(self._line), loser, room)
        if self.is_crowned:
            zoom = round(overshoot(self._title.progress), 2) if self._lively else 1
            top = Vector2(page.midtop)
            canvas.text(
                tr("Champion!"), top + (0, 60), theme.SHOUT, theme.GOLD, "centre", zoom=zoom
            )
            words = tr("You have cleared {course}.", course=self._course.name)
            canvas.text(words, top + (0, 126), theme.BANNER, align="centre")
        if self._has_new_prize:
            self._draw_prize(canvas, hero.lerp(loser, 0.5))

    def _draw_prize(self, canvas: Canvas, middle: Vector2) -> None:
        canvas.card(box := FRect(0, 0, 250, 310).move_to(center=middle), theme.GOLD)
        title, tiles, name, hint = rows(box.inflate(-24, -24), (34, REST, 34, 48), gap=0)
        canvas.text(tr("New tiles!"), title.center, theme.HEADING, theme.GOLD, "centre", title.w)
        for n in range(3):
            at = Vector2(tiles.center) + (0, 11) + Vector2(0, -45).rotate(120 * n)
            draw_prize(canvas, at, 45, self._course, turn=2 * n)
        words = translated(prize_name(self._course))
        canvas.text(words, name.center, theme.HEADING, align="centre", width=name.width)
        words = tr("You can change them in Settings.")
        canvas.paragraph(words, hint, theme.SMALL, theme.MUTED, "centre")

    def _play(self) -> Script:
        self._loser.resting, self._hero.resting = Mood.BEATEN, Mood.SMUG
        yield 0.5
        for n, line in enumerate(self._course.ending):
            self._line = line
            self._loser.react(Mood.BEATEN if n else Mood.SHOCKED)
            self._loser.mumble(line)
            yield 1.6 + len(line) / 18
        self._line = None
        self.feedback.play(Sound.FLY)
        self._flight.start()
        yield 1.0
        self._flight.finish()
        self.is_crowned, self._hero.resting = True, Mood.HAPPY
        self._has_new_prize = self._arcade.crown(self._run)
        self._title.start()
        self.feedback.play(Sound.WIN)
        self.feedback.rumble(0.6, 0.4)
        for guest in self._guests:
            self._arrived += 1
            guest.resting = Mood.HAPPY
            guest.hop()
            yield 0.16
        self._loser.resting = Mood.HAPPY
        for cheer in range(_CHEERS):
            self._cheer(cheer)
            yield 0.7

    def _cheer(self, number: int) -> None:
        page = self.page.whole
        at = Vector2(page.left + page.width * (0.5, 0.15, 0.85)[number], page.top + 260)
        looks = (shapes.STAR, *map(shapes.Chip, (theme.MINT, theme.ICE, theme.ALARM)))
        count = 45 * self._lively
        self._confetti.burst(at, looks, count, speed=1000, radius=15, life=2.6, weight=520)
        for figure in self.figures[number % 2 :: 2]:
            figure.hop()
