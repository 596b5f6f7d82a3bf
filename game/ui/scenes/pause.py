"""The pause menu, which opens over a game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...play import Game
from ...text import tr, translated
from ..entries import Menu, MenuItem
from ..input.intents import Action, Intent
from ..layout import REST, narrowed, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..parts.giving_up import ask_to_resign
from ..scene import Context, Scene, buttons_for
from ..widgets import Widget


class PauseScene(Scene):
    overlay = True

    def __init__(self, context: Context, game: Game, pad_lost: bool = False) -> None:
        super().__init__(context)
        self._seating = context.devices.seating
        self._game = game
        self._pad_lost = pad_lost

    @property
    def _parts(self) -> list[FRect]:
        """The rectangles of the title, the buttons and the remark below them."""
        column = narrowed(self.page.whole, 360).move(0, 16)
        return rows(column.inflate(0, 67 * (len(self._items) - 8)), (100, REST, 66), gap=0)

    @property
    def _items(self) -> list[MenuItem]:
        context, game = self.context, self._game
        restart = MenuItem("restart", tr("Restart"), partial(context.restart, game))
        resign = MenuItem("resign", tr("Resign"), partial(ask_to_resign, context, game, self.back))
        return [
            MenuItem("resume", tr("Resume"), self.back),
            *context.menu_items(Menu.PAUSE),
            *([resign] if game.can_resign and game.humans else []),
            *([] if game.is_finished else [restart]),
            MenuItem("main_menu", tr("Main menu"), context.menu),
        ]

    def widgets(self) -> Sequence[Widget]:
        items = self._items
        buttons = buttons_for(items, rows(self._parts[1].inflate(0, -28), len(items), gap=8))
        buttons[0].primary = True
        return buttons

    def handle(self, intent: Intent) -> None:
        if intent is Action.CONFIRM and (seat := self._seating.fill_vacancy()):
            self.feedback.rumble(0.4, 0.15, seat)
        if not self.use_clipboard(intent, self._game):
            super().handle(Action.BACK if intent is Action.PAUSE else intent)

    def draw(self, canvas: Canvas) -> None:
        title, buttons, foot = self._parts
        canvas.card(buttons.inflate(60, 16))
        words = tr("Paused: the gamepad was disconnected") if self._pad_lost else tr("Paused")
        canvas.text(words, title.center, theme.TITLE, theme.GOLD, "centre", self.page.whole.width)
        canvas.text(self._remark(), foot.move(0, 4).center, theme.REMARK, theme.MUTED, "centre")

    def _remark(self) -> str:
        if vacant := self._seating.vacant:
            return tr(
                "Press {button} on a free gamepad to play for {name}.",
                button=self._seating.button,
                name=Names(self._game.tree.setup).name(vacant[0]),
            )
        return translated(self._game.mode.on_leaving)
