"""The base classes of the scenes that show a table."""

from __future__ import annotations

from pygame import FRect

from ...play import Game
from ...rules import Move
from ...text import Message, tr
from ..audio import Sound
from ..figures import music_of, place_of
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..paint.canvas import Canvas
from ..scene import Context, Scene
from ..table.panels import button_places, stage_within
from ..table.view import TableView
from ..widgets import Button
from .pause import PauseScene

COPY_OF_FINISHED = Message("This is a copy, and will not count. The finished game is kept.")


class TableScene(Scene):
    """A scene that shows a game's table. It may ask the judge, whose work stops when it is left."""

    def __init__(self, context: Context, game: Game, table: TableView) -> None:
        super().__init__(context)
        self.game = game
        self.table = table
        self.place = place_of(game.tree.setup)
        self._piece = music_of(game.tree.setup)
        self.middle = FRect()
        """The area between the players' panels."""
        self.has_news = False
        """Whether the judge has just finished some work, which may change what is drawn."""

    @property
    def music(self) -> str:
        return self._piece

    @property
    def moving(self) -> bool:
        return self.table.moving or self.has_news

    def continues(self, other: Scene) -> bool:
        return isinstance(other, TableScene) and other.table is self.table

    def leave(self) -> None:
        self.context.judge.stop()

    def table_area(self) -> FRect:
        """Return the part of the window in which the tiles are drawn."""
        return self.middle

    def back_prompt(self, leads_to: str) -> Prompt:
        """Return the prompt for Back: `leads_to`, or "Fit the table" if that has been moved."""
        return Prompt(Action.BACK, tr("Fit the table") if self.table.camera.by_hand else leads_to)

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        self.middle = self.table.panels.arrange(area)
        self.table.layout(area, self.table_area(), pixel)

    def update(self, dt: float) -> None:
        self.table.update(dt)
        self.has_news = self.context.judge.collect()

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)


class PlacingScene(TableScene):
    """A scene with a table on which a human lays tiles."""

    def __init__(self, context: Context, game: Game, table: TableView) -> None:
        super().__init__(context, game, table)
        self.form.pointer_only = True
        self.aid_places: list[FRect] = []
        """The places for three buttons, such as Hint, from the foot of the left column up."""
        self.exit_place = FRect()
        """The place for the button that leaves the table, at the foot of the right column."""
        self.view_buttons: list[Button] = []

    def attempt(self, move: Move) -> None:
        """Play the move that the human has chosen."""
        raise NotImplementedError

    def command(self, intent: Intent) -> bool:
        """Act on one of the scene's own commands, and return whether the intent was one.

        By default the only command is Back.
        """
        if intent is Action.BACK:
            self.press(self.back, Sound.BACK)
        return intent is Action.BACK

    def handle(self, intent: Intent) -> None:
        placer = self.table.placer
        if not placer.watch(intent):
            if self.form.handle(intent) or (intent is Action.BACK and placer.cancel()):
                return
            if self.table.look(intent, placer.move and placer.move.cell) or self.command(intent):
                return
        if is_press(intent):
            self.hurry()
        if move := placer.handle(intent):
            self.attempt(move)

    def pause(self, pad_lost: bool = False) -> None:
        self.stack.push(PauseScene(self.context, self.game, pad_lost))

    def hurry(self) -> None:
        """Speed up whatever the player is waiting for, after a press."""
        self.table.hurry()

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        left, _, right = stage_within(area)
        self.aid_places = button_places(left, 3)
        self.exit_place, line = button_places(right, 2)
        self.view_buttons = self.table.view_buttons(line)
