"""Before the last stage, its rival looms up out of the dark and says its piece."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ....cast import Mood
from ....text import Message, tr, translated
from ....ui.audio import Sound
from ....ui.figures import music_of, place_of
from ....ui.figures.bubble import draw_bubble
from ....ui.input.intents import Action, Intent, is_press
from ....ui.input.labels import Prompt
from ....ui.motion import Script, Sequencer, Timer, ease_out, overshoot
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Music, Scene
from ..runs import course_of
from ..stage_game import StageGame

_RADIUS = 190
_RISE = 90  # a face that rose further would flash, as its light and dark parts went by
_DUSK = (120, 104, 140)


class EntranceScene(Scene):
    """Each press moves it on by a line."""

    def __init__(self, context: Context, game: StageGame, then: Callable[[], None]) -> None:
        super().__init__(context)
        self._game, self._then, self._lively = game, then, context.figure_maker.is_lively
        self._rival = game.stage.rivals[0]
        self.place = place_of(game.tree.setup)
        self.figures = [context.figure_maker.figure(self._rival)]
        self._line: Message | None = None
        self._is_named = False
        self._rise, self._name, self._script = Timer(1.3), Timer(0.4), Sequencer()
        self._rise.start()
        self._script.add(self._play())

    @property
    def moving(self) -> bool:
        return True

    @property
    def music(self) -> Music:
        return Music(music_of(self._game.tree.setup) if self._is_named else "")

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry"))]

    def handle(self, intent: Intent) -> None:
        if is_press(intent):
            self._script.skip()

    def update(self, dt: float) -> None:
        for part in (self._rise, self._name, self._script):
            part.update(dt)
        if not self._script.running:
            self._then()

    def draw(self, canvas: Canvas) -> None:
        page, (boss,) = self.page.whole, self.figures
        spot = Vector2(page.center) + (0, 10)
        at = spot + (0, _RISE * (1 - ease_out(self._rise.progress)) * self._lively)
        canvas.shade(_DUSK)
        if self._is_named:
            canvas.shape(shapes.Glow(theme.ALARM, 0.8), spot, _RADIUS * 1.2)
        boss.draw(canvas, at, _RADIUS, boss.own_rim, None)
        canvas.shape(pieces.Crown(), at + Vector2(0.62, -0.8) * _RADIUS, 66, angle=40)
        if self._is_named:
            zoom = round(overshoot(self._name.progress), 2) if self._lively else 1
            name, foot = translated(self._rival.name), spot + (0, _RADIUS + 70)
            canvas.text(name, foot, theme.SHOUT._replace(size=110), theme.GOLD, "centre", zoom=zoom)
        if self._line:
            room = FRect(spot.x - 300, page.top, 600, spot.y - _RADIUS - 40 - page.top)
            draw_bubble(canvas, translated(self._line), spot, room, size=28)

    def _play(self) -> Script:
        (boss,) = self.figures
        self.feedback.play(Sound.LAST_TILES)
        self.feedback.rumble(0.3, 1.0)
        yield 1.3
        self._rise.finish()
        boss.resting, self._is_named = Mood.SMUG, True
        self._name.start()
        self.feedback.play(Sound.FACE_OFF)
        self.feedback.rumble(0.8, 0.3)
        for line in course_of(self._game.run).entrance:
            self._line = line
            boss.mumble(line)
            yield 1.4 + len(line) / 18
