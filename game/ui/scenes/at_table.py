"""What the scenes with a table have in common, and those in which a human places tiles."""

from __future__ import annotations

from pygame import FRect

from ...play import Game
from ...rules import Move
from ...text import Message, tr
from ..figures import music_of, place_of
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..paint.canvas import Canvas
from ..scene import Context, Music, Scene
from ..table.panels import button_places, stage_within
from ..table.view import TableView
from ..widgets import Button
from .pause import PauseScene

COPY_OF_FINISHED = Message("This is a copy, and will not count. The finished game is kept.")


class TableScene(Scene):
    def __init__(self, context: Context, game: Game, table: TableView) -> None:
        super().__init__(context)
        self.game = game
        self.table = table
        self.place = place_of(game.tree.setup)
        self._piece = music_of(game.tree.setup)
        self.middle = FRect()
        """The room between the stations."""

    @property
    def music(self) -> Music:
        return Music(self._piece)

    @property
    def moving(self) -> bool:
        return self.table.moving

    def continues(self, other: Scene) -> bool:
        return isinstance(other, TableScene) and other.table is self.table

    def table_area(self) -> FRect:
        """Where the tiles may lie."""
        return self.middle

    def back_prompt(self, leads_to: str) -> Prompt:
        """The prompt for Back, which first fits the table if that has been moved by hand."""
        return Prompt(Action.BACK, tr("Fit the table") if self.table.camera.by_hand else leads_to)

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        self.middle = stage_within(area)[1]
        self.table.layout(area, self.table_area(), pixel)

    def update(self, dt: float) -> None:
        self.table.update(dt)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)


class PlacingScene(TableScene):
    def __init__(self, context: Context, game: Game, table: TableView) -> None:
        super().__init__(context, game, table)
        self.form.pointer_only = True
        self.aid_places: list[FRect] = []
        """For three of the pointer's buttons, from the foot of the left column upwards."""
        self.exit_place = FRect()
        """For the one that leaves the table, at the foot of the right column."""
        self.view_buttons: list[Button] = []

    @property
    def music(self) -> Music:
        return Music(self._piece, self.table.shown.is_close)

    def attempt(self, move: Move) -> None:
        """The human has settled on a move."""
        raise NotImplementedError

    def command(self, intent: Intent) -> bool:
        """Act on an intent that is the scene's own, and say whether it was."""
        raise NotImplementedError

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
        self.table.hurry()

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        left, _, right = stage_within(area)
        self.aid_places = button_places(left, 3)
        self.exit_place, line = button_places(right, 2)
        self.view_buttons = self.table.view_buttons(line)
