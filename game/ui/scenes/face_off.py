"""The short scene before a game that shows the players facing each other."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...cast import Mood, Occasion, Rival
from ...play import Game
from ...rules import Colour
from ...text import tr, tr_n, translated
from ..audio import Sound
from ..figures import from_the_left, music_of, place_of
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..motion import PACE, overshoot
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import Context, Music, Scene
from ..table.station import draw_name
from .pause import PauseScene

_SLAM, _GREETING, _END = 0.35, 0.7, 1.9  # seconds from the start; the slam matches the sound
_READING = 1.0  # seconds added for reading a rival's greeting
_STANDING = theme.TITLE._replace(size=34)
_RUN_UP = 36  # faces that ran further would flash, as their light and dark parts went by


class FaceOffScene(Scene):
    """The animated VS screen that introduces the players before a game. Any press skips it."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        settings, maker = context.settings.current, context.figure_maker
        context.devices.seating.set_table(game.tree.setup.seats)
        self._names = Names(setup := game.tree.setup)
        self._seats = from_the_left(setup)
        self.figures = maker.seated(self._seats)
        self._series = game.mode.series(game)
        self._chatter = maker.chatter(game)
        self._lively = not settings.reduced_motion
        self._pace = PACE[settings.animation_speed]
        self._time, self._end = 0.0, _END

    @property
    def moving(self) -> bool:
        return True

    @property
    def music(self) -> Music:
        return Music(music_of(self.game.tree.setup))

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry"))]

    def handle(self, intent: Intent) -> None:
        if is_press(intent):
            self.context.play(self.game)

    def interrupt(self) -> None:
        self.context.play(self.game)
        self.stack.push(PauseScene(self.context, self.game, pad_lost=True))

    def update(self, dt: float) -> None:
        before = self._time
        self._time += dt * (self._pace if before > _GREETING else 1)
        if before == 0 < self._time:
            self.feedback.play(Sound.FACE_OFF)
        if before < _SLAM <= self._time:
            self.feedback.rumble(0.5, 0.15)
            for figure in self.figures:
                figure.react(Mood.SMUG, _END + _READING)
        if before < _GREETING <= self._time:
            self._greet()
        if self._time >= self._end:
            self.context.play(self.game)

    def draw(self, canvas: Canvas) -> None:
        middle, count = Vector2(self.area.center) - (0, 24), len(self._seats)
        radius, pitch = (176, 680) if count == 2 else (132, 436)
        if self._time > _GREETING + 0.2:  # or the bubble would wait behind the backdrop
            canvas.prepare(place_of(self.game.tree.setup))
        if heading := self.game.mode.heading(self.game):
            foot = (middle.x, self.page.foot.centery)
            canvas.text(translated(heading), foot, theme.TITLE, theme.GOLD, "centre")
        away = (1 - min(self._time / _SLAM, 1) ** 2) * self._lively
        for n, (seat, figure) in enumerate(zip(self._seats, self.figures, strict=True)):
            side = n - (count - 1) / 2
            at = middle + (side * pitch + away * _RUN_UP * side, 0 if side else -away * _RUN_UP / 2)
            self._draw_band(canvas, middle + (side * pitch, 0), pitch, seat.colour)
            figure.draw(canvas, at, radius, canvas.palette.ink(seat.colour), middle)
            plate = FRect(0, 0, radius * 2.1, 72).move_to(center=at + (0, radius))
            draw_name(canvas, plate, self._names.title(seat.colour), seat.colour, is_lit=True)
            # The levels of a course's stages go up and down with their twists, and would mislead.
            is_stage = heading and not self.game.has_set_opening
            role = translated(seat.colour.label) if is_stage else self._names.role(seat.colour)
            canvas.text(
                role, at + (0, radius + 66), theme.BANNER, theme.MUTED, "centre", pitch - 40
            )
            standing, below = self._standing(seat.colour), at + (0, radius + 116)
            canvas.text(standing, below, _STANDING, theme.GOLD, "centre", pitch - 40)
            above = FRect(at.x - 200, 0, 400, at.y - radius - 22)
            figure.draw_line(canvas, at, above)
        for n in range(count - 1) if self._time >= _SLAM or not self._lively else ():
            self._draw_versus(canvas, middle + ((n - (count - 2) / 2) * pitch, 0), radius / 176)

    def _standing(self, colour: Colour) -> str:
        """Return a line with a player's wins in this series and head start, if they have any."""
        wins = self._series.count((colour,))
        given = self.game.tree.setup.head_start.of(colour)
        parts = [tr_n("{count} win", "{count} wins", wins)] * bool(wins)
        return " · ".join(parts + [tr("Head start +{count}", count=given)] * bool(given))

    def _draw_band(self, canvas: Canvas, at: Vector2, pitch: float, colour: Colour) -> None:
        """Draw the band of colour behind a player. An outer one reaches past the window's edge."""
        band, ink = FRect(0, 0, pitch - 16, 190).move_to(center=at), canvas.palette.ink(colour)
        if at.x != self.area.centerx:
            outside = -100 if at.x < self.area.centerx else self.area.right + 100
            band.union_ip(FRect(outside, band.top, 0.1, band.height))
        canvas.plate(band, theme.mix(ink, theme.NIGHT, 0.25), ink)

    def _draw_versus(self, canvas: Canvas, at: Vector2, size: float) -> None:
        pop = round(overshoot((self._time - _SLAM) / 0.25), 2) if self._lively else 1
        canvas.shape(shapes.rays(theme.PALE_GOLD, 14), at, 200 * size**2)
        style = theme.LOGO._replace(size=round(120 * size**2), outline=7)
        canvas.text(tr("VS"), at, style, theme.GOLD, "centre", zoom=pop, angle=-8)

    def _greet(self) -> None:
        speaker = self.figures[-1]
        if isinstance(speaker.character, Rival):
            speaker.say(self._chatter.line(speaker.character, Occasion.HELLO))
            self._end += _READING if speaker.line else 0
