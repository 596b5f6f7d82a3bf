"""What the scenes in which a human places tiles have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from ...rules import Cell, Move, Position, Record
from ..audio import Sound
from ..input.intents import Action, Intent, is_press
from ..input.labels import Control, Prompt
from ..paint.canvas import Canvas
from ..scene import MARGIN, Scene
from ..table.board import Board
from ..table.drawing import draw_open_cells
from ..table.panels import CARD, TRAY_WIDTH, Panels
from ..table.placer import Placer
from ..table.playback import Playback
from ..widgets import Button, Form, side_by_side

if TYPE_CHECKING:
    from ..app import App

BUTTON_HEIGHT = 46


def between_panels(area: FRect) -> FRect:
    """The middle of the window, between the cards and the tray."""
    left, right = 2 * MARGIN + CARD[0], area.right - 2 * MARGIN - TRAY_WIDTH
    return FRect(left, MARGIN, right - left, area.height - 2 * MARGIN)


def view_buttons(board: Board, foot: FRect) -> list[Button]:
    """Zoom and fit, for a mouse with no keyboard beside it, stacked up from `foot`."""
    out, into = side_by_side(foot.move(0, -foot.height - 8), 2, gap=8)
    return [
        Button("−", out, lambda: board.camera.zoom(1 / 1.3), cue=Sound.FOCUS),
        Button("+", into, lambda: board.camera.zoom(1.3), cue=Sound.FOCUS),
        Button("Fit", foot, board.camera.fit, cue=Sound.FOCUS),
    ]


class AtTable(Scene):
    def __init__(self, app: App, record: Record, position: Position) -> None:
        super().__init__(app)
        self.form = Form(app.audio, pointer_only=True)
        self.board = Board(app, position)
        self.panels = Panels(record)
        self.playback = Playback(app, self.board, self.panels)
        self.placer = Placer(app, self.board, self.panels)

    @property
    def moving(self) -> bool:
        return self.board.moving or self.panels.moving or self.placer.moving

    def attempt(self, move: Move) -> None:
        """The human has settled on a move, which may be illegal."""
        raise NotImplementedError

    def command(self, intent: Intent) -> bool:
        """Act on an intent that is the scene's own, and say whether it was."""
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        self.placer.watch(intent)
        if self.form.handle(intent) or (intent is Action.BACK and self.placer.cancel()):
            return
        aim = self.placer.aim
        if self.board.look(intent, aim.cell if aim else None) or self.command(intent):
            return
        if is_press(intent):
            self.hurry()
        if move := self.placer.handle(intent):
            self.attempt(move)

    def hurry(self) -> None:
        self.board.hurry()

    def update(self, dt: float) -> None:
        self.board.update(dt)
        self.panels.update(dt)
        self.placer.update(dt)

    def corner_buttons(self, row: int, count: int) -> list[FRect]:
        """Places for a row of buttons under the cards; row 0 is the lowest."""
        top = self.area.bottom - MARGIN - BUTTON_HEIGHT - row * (BUTTON_HEIGHT + 8)
        return side_by_side(FRect(MARGIN, top, CARD[0], BUTTON_HEIGHT), count, gap=8)

    def view_buttons(self) -> list[Button]:
        foot = self.corner_buttons(0, 1)[0].move_to(width=TRAY_WIDTH, left=self.panels.tray.left)
        return view_buttons(self.board, foot)

    def view_prompts(self) -> list[Prompt]:
        return [Prompt(Control.ZOOM, "Zoom"), Prompt(Control.PAN, "Move the table")]

    def draw_game(self, canvas: Canvas, fresh: Sequence[Cell] = ()) -> None:
        aim, shown = self.placer.aim, self.board.shown
        if aim:
            draw_open_cells(canvas, self.board.view, aim.position)
        self.board.draw_table(canvas, fresh)
        self.board.draw_aids(canvas)
        self.placer.draw(canvas)
        self.panels.draw_cards(canvas, shown, lit=(shown.mover,))
        self.panels.draw_bag(canvas, shown)
        self.panels.draw_tray(canvas, shown, aim.face if aim else None)

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_effects(canvas)
