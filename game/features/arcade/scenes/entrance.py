"""The entrance of a course's last rival, before its stage."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Vector2

from ....cast import Mood
from ....text import translated
from ....ui.audio import Sound
from ....ui.figures import music_of, place_of
from ....ui.motion import Script, ease_out
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Music
from ..runs import course_of
from ..stage_game import StageGame
from .cutscene import MOTION, Cutscene

_RADIUS = 190
_RISE = 90  # a face that rose further would flash, as its light and dark parts went by
_DUSK = (120, 104, 140)


class EntranceScene(Cutscene):
    """The cutscene in which a course's last rival rises out of the dark and taunts the player."""

    def __init__(self, context: Context, game: StageGame, then: Callable[[], None]) -> None:
        super().__init__(context, then)
        self._game = game
        self.place = place_of(game.tree.setup)
        self._boss = context.figure_maker.figure(game.stage.rivals[0])
        self.figures = [self._boss]
        self._has_risen = False
        self.motion.start()

    @property
    def music(self) -> Music:
        return Music(music_of(self._game.tree.setup) if self._has_risen else "")

    def play(self) -> Script:
        self.feedback.play(Sound.LAST_TILES)
        self.feedback.rumble(0.3, 1.0)
        yield MOTION
        self._boss.resting, self._has_risen = Mood.SMUG, True
        self.headline.start()
        self.feedback.play(Sound.FACE_OFF)
        self.feedback.rumble(0.8, 0.3)
        yield from self.speak(self._boss, course_of(self._game.run).entrance)
        self.then()

    def draw(self, canvas: Canvas) -> None:
        boss, spot = self._boss, Vector2(self.page.whole.center) + (0, 10)
        at = spot + (0, _RISE * (1 - ease_out(self.motion.progress)) * self.is_lively)
        canvas.shade(_DUSK)
        if self._has_risen:
            canvas.shape(shapes.glow(theme.ALARM, 0.8), spot, _RADIUS * 1.2)
            name = translated(boss.character.name)
            self.draw_headline(canvas, name, spot + (0, _RADIUS + 70), 110)
        boss.draw(canvas, at, _RADIUS, boss.own_rim, None)
        canvas.shape(shapes.icon("crown"), at + Vector2(0.62, -0.8) * _RADIUS, 66, angle=40)
        self.draw_line(canvas, spot, _RADIUS, 28)
