"""The table during an arcade stage, with lives and points in place of the aids."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from pygame import FRect, Vector2

from ....rules import Move, Turn
from ....text import grouped, tr
from ....ui.dialogs.question import Question, ask
from ....ui.motion import Timer
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.giving_up import with_forfeit
from ....ui.parts.trophies import draw_lives
from ....ui.scene import Context
from ....ui.scenes.play import PlayScene
from ..points import Award
from ..runs import LIVES, course_of
from ..stage_game import StageGame
from .run_map import show_run
from .stage_card import twist_line

_HEIGHT = 112


class StageScene(PlayScene):
    """The scene in which an arcade stage is played. It times the moves and shows the points."""

    game: StageGame

    def __init__(self, context: Context, game: StageGame) -> None:
        super().__init__(context, game)
        self.table.clues = game.stage.clues
        self.table.frame(game.position)
        # A resumed turn is never quick, since the player may have studied it for any time.
        self._turn_began: float | None = -inf if game.tree.ply > game.taken_over else None
        self._tiles_counted = game.tree.ply
        self._points = game.points
        """The stage's points as shown, which wait for the tile that wins them to land."""
        self._won: Sequence[Award] = ()
        self._stay = Timer(1.9)
        """The timer for which the lines that say what was `_won` are shown."""

    @property
    def moving(self) -> bool:
        return super().moving or self._stay.running

    @property
    def _panel(self) -> FRect:
        """The place of the panel with the stage's number, the lives and the points."""
        return self.aid_places[0].move_to(height=_HEIGHT, bottom=self.aid_places[0].bottom - 6)

    def reminder(self) -> str:
        """Return the usual reminder of the rules, or why the marks are gone if they are."""
        return super().reminder() if self.table.previews else twist_line(self.game.stage)

    def make(self, move: Move) -> Turn:
        began = -inf if self._turn_began is None else self._turn_began
        turn = self.game.play(move, seconds=self.context.now() - began)
        self._turn_began = None
        return turn

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.table.placer.aim and self._turn_began is None:
            self._turn_began = self.context.now()
        self._stay.update(dt)
        if self._tiles_counted < len(self.table.shown.tiles):
            self._tiles_counted = len(self.table.shown.tiles)
            if self.game.latest:
                self._won, self._points = self.game.latest, self.game.points
                self._stay.start()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        points = self.game.entered.points + self._points
        box, top = self._panel, Vector2(self._panel.midtop)
        canvas.stretched(shapes.pane(), box)
        stages = len(course_of(self.game.run).stages)
        heading = tr("Stage {number} of {total}", number=self.game.number, total=stages)
        canvas.text(heading, top + (0, 19), theme.TAG, theme.MUTED, "centre", box.width - 16)
        draw_lives(canvas, top + (0, 49), 15, self.game.entered.lives, LIVES)
        canvas.text(grouped(points), top + (0, 86), theme.TYPED, theme.GOLD, "centre")

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        for n, (what, points) in enumerate(self._won if self._stay.running else ()):
            at = Vector2(self.table.panels.left_room.midbottom) - (0, 14 + 30 * n)
            style, ink = (theme.BANNER, theme.GOLD) if points >= 50 else (theme.CAPTION, theme.MINT)
            words = tr("+{points} {what}", points=points, what=what)
            canvas.text(words, at, style, ink, "centre", self._panel.width)


def ask_to_restart(context: Context, stage: StageGame) -> None:
    """Ask whether to restart a stage at the cost of a life, and if so return to the map."""

    def give_up() -> None:
        stage.give_up()
        show_run(context, stage.run, stage.entered)

    if stage.run.lives > 1:
        asks, answer = tr("Restart the stage?"), tr("Restart")
        cost = tr("That costs a life, and this stage’s points.")
    else:
        asks, answer = tr("End the run?"), tr("End it")
        cost = tr("A restart costs your last life.")
    ask(context, Question(asks, with_forfeit(cost, stage.forfeit), answer, give_up))
