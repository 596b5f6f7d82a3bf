"""What the scenes with a table have in common, and those in which a human places tiles."""

from __future__ import annotations

from pygame import FRect

from ...play import Game
from ...rules import Move
from ...text import Message
from ..feedback import Feedback
from ..input.intents import Action, Intent, is_press
from ..layout import MARGIN, REST, columns, grid, rows
from ..paint.canvas import Canvas
from ..table.panels import CARD, TRAY_WIDTH
from ..table.view import TableView
from ..widgets import Button, Form
from .navigator import Navigator
from .scene import Scene

COPY_OF_FINISHED = Message("This is a copy, and will not count. The finished game is kept.")
BUTTON_HEIGHT = 46
TWO_BUTTONS = 2 * BUTTON_HEIGHT + 8
"""The height of two rows of them."""


class TableScene(Scene):
    def __init__(self, go: Navigator, feedback: Feedback, game: Game, table: TableView) -> None:
        super().__init__(go, feedback)
        self.game = game
        self.table = table

    @property
    def moving(self) -> bool:
        return self.table.moving

    def table_area(self) -> FRect:
        """Where the tiles may lie."""
        raise NotImplementedError

    def beside_cards(self, *widths: float | None) -> list[FRect]:
        """The window within its margins as columns: that of the cards, and then these."""
        return columns(self.area.inflate(-2 * MARGIN, -2 * MARGIN), (CARD[0], *widths), MARGIN)

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        self.table.layout(area, self.table_area(), pixel)

    def update(self, dt: float) -> None:
        self.table.update(dt)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_effects(canvas)


class PlacingScene(TableScene):
    def __init__(self, go: Navigator, feedback: Feedback, game: Game, table: TableView) -> None:
        super().__init__(go, feedback, game, table)
        self.form = Form(feedback, pointer_only=True)

    @property
    def middle(self) -> FRect:
        """Between the cards and the tray."""
        return self.beside_cards(REST, TRAY_WIDTH)[1]

    def attempt(self, move: Move) -> None:
        """The human has settled on a move, which may be illegal."""
        raise NotImplementedError

    def command(self, intent: Intent) -> bool:
        """Act on an intent that is the scene's own, and say whether it was."""
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        placer = self.table.placer
        placer.watch(intent)
        if self.form.handle(intent) or (intent is Action.BACK and placer.cancel()):
            return
        if self.table.look(intent, placer.aim.cell if placer.aim else None) or self.command(intent):
            return
        if is_press(intent):
            if self.moving and not placer.aim:
                self.feedback.spend_press()  # or hurrying would run on into the next turn
            self.hurry()
        if move := placer.handle(intent):
            self.feedback.spend_press()
            self.attempt(move)

    def hurry(self) -> None:
        self.table.hurry()

    def corner_places(self) -> list[FRect]:
        """For four buttons under the cards, in reading order."""
        return grid(rows(self.beside_cards(REST)[0], (REST, TWO_BUTTONS))[1], 2, 2, gap=8)

    def view_buttons(self) -> list[Button]:
        under_tray = rows(self.beside_cards(REST, TRAY_WIDTH)[2], (REST, TWO_BUTTONS))[1]
        return self.table.view_buttons(under_tray)
