"""The menu over a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...play import Game
from ...text import tr
from ..feedback import Feedback
from ..input.intents import Action, Intent
from ..layout import REST, narrowed, rows
from ..paint import theme
from ..paint.canvas import Canvas
from ..widgets import Button, Widget
from .navigator import Navigator
from .scene import Scene


class PauseScene(Scene):
    overlay = True

    def __init__(self, go: Navigator, feedback: Feedback, game: Game, pad_lost: bool) -> None:
        super().__init__(go, feedback)
        self._game = game
        self._pad_lost = pad_lost

    @property
    def _parts(self) -> list[FRect]:
        """The title, the buttons and a remark."""
        return rows(narrowed(self.page.whole, 360).move(0, 16), (100, REST, 66), gap=0)

    @property
    def toast_line(self) -> float:
        return self._parts[2].bottom - 12  # clear of the buttons

    def widgets(self) -> Sequence[Widget]:
        go = self.go
        items: list[tuple[str, str, Callable[[], None]]] = [
            ("resume", tr("Resume"), self.back),
            ("rules", tr("Rules"), go.rules),
            ("controls", tr("Controls"), go.controls),
            ("settings", tr("Settings"), go.settings),
            ("copy", tr("Copy the record"), partial(go.copy, self._game)),
            ("paste", tr("Paste a record"), go.paste),
            ("restart", tr("Restart"), self._restart),
            ("main_menu", tr("Main menu"), go.menu),
        ]
        places = rows(self._parts[1].inflate(0, -28), len(items), gap=8)
        return [
            Button(name, place, label, action, primary=name == "resume")
            for (name, label, action), place in zip(items, places, strict=True)
        ]

    def handle(self, intent: Intent) -> None:
        if not self.use_clipboard(intent, self._game):
            super().handle(Action.BACK if intent is Action.PAUSE else intent)

    def draw(self, canvas: Canvas) -> None:
        title, buttons, foot = self._parts
        canvas.card(buttons.inflate(60, 16))
        words = tr("Paused: the gamepad was disconnected") if self._pad_lost else tr("Paused")
        canvas.text(words, title.center, theme.TITLE, theme.GOLD, "centre", self.page.whole.width)
        remark = tr("Every game is kept as you play, and waits in Games.")
        canvas.text(remark, foot.move(0, 4).center, theme.REMARK, theme.MUTED, "centre")

    def _restart(self) -> None:
        if game := self._game.mode.restart(self._game):
            self.go.start(game)
