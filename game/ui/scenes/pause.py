"""The menu over a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...play import Game
from ...text import tr, translated
from ..feedback import Feedback
from ..input.intents import Action, Intent
from ..input.seating import Seating
from ..layout import REST, narrowed, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Button, Widget
from .navigator import Navigator
from .scene import Scene


class PauseScene(Scene):
    overlay = True

    def __init__(
        self, go: Navigator, feedback: Feedback, game: Game, pad_lost: bool, seating: Seating
    ) -> None:
        super().__init__(go, feedback)
        self._seating = seating
        self._game = game
        self._pad_lost = pad_lost

    @property
    def _parts(self) -> list[FRect]:
        """The title, the buttons and a remark."""
        column = narrowed(self.page.whole, 360).move(0, 16)
        return rows(column.inflate(0, 67 * (len(self._items) - 8)), (100, REST, 66), gap=0)

    @property
    def _items(self) -> list[tuple[str, str, Callable[[], None]]]:
        go, game = self.go, self._game
        by_mail: list[tuple[str, str, Callable[[], None]]] = [
            ("copy", tr("Copy the record"), partial(go.copy, game)),
            ("paste", tr("Paste a record"), go.paste),
        ]
        restart = ("restart", tr("Restart"), partial(go.restart, game))
        return [
            ("resume", tr("Resume"), self.back),
            ("rules", tr("Rules"), go.rules),
            ("controls", tr("Controls"), go.controls),
            ("settings", tr("Settings"), go.settings),
            *(by_mail if game.can_share else []),
            *([restart] if game.mode.can_restart(game) else []),
            ("main_menu", tr("Main menu"), go.menu),
        ]

    @property
    def toast_line(self) -> float:
        return self._parts[2].bottom - 12  # clear of the buttons

    def widgets(self) -> Sequence[Widget]:
        items = self._items
        places = rows(self._parts[1].inflate(0, -28), len(items), gap=8)
        return [
            Button(name, place, label, action, primary=name == "resume")
            for (name, label, action), place in zip(items, places, strict=True)
        ]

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
