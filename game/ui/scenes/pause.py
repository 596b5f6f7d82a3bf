"""The menu over a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from ..input.intents import Action, Intent
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..widgets import Button, Rows

if TYPE_CHECKING:
    from ..app import App


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, title: str, restart: Callable[[], None]) -> None:
        super().__init__(app)
        self._title = title
        self._restart = restart

    def widgets(self) -> Rows:
        go = self.app.go
        items = (
            ("Resume", self.back),
            ("Rules", go.rules),
            ("Controls", go.controls),
            ("Settings", go.settings),
            ("Restart", self._restart),
            ("Main menu", go.menu),
        )
        first = FRect(self.area.centerx - 180, self.page().top + 190, 360, 56)
        return [
            [Button(label, first.move(0, 68 * row), action, primary=row == 0)]
            for row, (label, action) in enumerate(items)
        ]

    def handle(self, intent: Intent) -> None:
        super().handle(Action.BACK if intent is Action.PAUSE else intent)

    def draw(self, canvas: Canvas) -> None:
        x, top = self.area.centerx, self.page().top
        canvas.text(self._title, (x, top + 130), theme.TITLE, align="centre")
        remark = "Every game is kept as you play, and waits in Games."
        canvas.text(remark, (x, top + 624), theme.SMALL, theme.MUTED, "centre")
