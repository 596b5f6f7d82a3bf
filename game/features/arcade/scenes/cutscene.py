"""The base class of the last rival's entrance and of a course's ending."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ....text import Message, tr, translated
from ....ui.figures import Figure
from ....ui.figures.bubble import draw_bubble
from ....ui.input.intents import Action, Intent, is_press
from ....ui.input.labels import Prompt
from ....ui.motion import Script, Sequencer, Timer, overshoot
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Scene

MOTION = 1.3
"""The seconds for which something moves across a cutscene: the rival, or the crown."""
_LETTERS_A_SECOND = 18


class Cutscene(Scene):
    """A scene that plays a script in which a rival speaks. Each press moves it on by a line."""

    def __init__(self, context: Context, then: Callable[[], None]) -> None:
        """Begin the script. `then` opens the scene that follows this one."""
        super().__init__(context)
        self.then = then
        self.is_lively = context.figure_maker.is_lively
        self.line: Message | None = None
        """The sentence that the rival is speaking."""
        self.motion = Timer(MOTION)
        """The timer of the one thing that moves across the scene."""
        self.headline = Timer(0.4)
        """The timer of the headline's pop."""
        self.script = Sequencer()
        self.script.add(self.play())

    @property
    def moving(self) -> bool:
        return self.script.running

    def play(self) -> Script:
        """Act the scene out, yielding the seconds to wait after each step."""
        raise NotImplementedError

    def speak(self, rival: Figure, lines: Sequence[Message]) -> Script:
        """Have a rival say each line, with time to read it."""
        for line in lines:
            self.line = line
            rival.mumble(line)
            yield 1.5 + len(line) / _LETTERS_A_SECOND
        self.line = None

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry") if self.script.running else tr("Continue"))]

    def handle(self, intent: Intent) -> None:
        if self.script.running and is_press(intent):
            self.motion.finish()
            self.script.skip()
        elif is_press(intent):
            self.then()

    def update(self, dt: float) -> None:
        for part in (self.motion, self.headline, self.script):
            part.update(dt)

    def draw_line(self, canvas: Canvas, face: Vector2, radius: float, size: int) -> None:
        """Draw the sentence that is being spoken, in a bubble above the rival's face."""
        if self.line:
            top = self.page.whole.top
            room = FRect(0, top, 3.2 * radius, face.y - radius - 40 - top).move_to(centerx=face.x)
            draw_bubble(canvas, translated(self.line), face, room, size=size)

    def draw_headline(self, canvas: Canvas, words: str, at: Vector2, size: int) -> None:
        """Draw large golden words, which pop up when the `headline` timer starts."""
        zoom = round(overshoot(self.headline.progress), 2) if self.is_lively else 1
        canvas.text(words, at, theme.SHOUT._replace(size=size), theme.GOLD, "centre", zoom=zoom)
