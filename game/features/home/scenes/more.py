"""The More menu, which holds the entries that the title screen has no room for."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from ....text import tr
from ....ui.audio import Sound
from ....ui.entries import Menu
from ....ui.layout import rows
from ....ui.paint.canvas import Canvas
from ....ui.scene import Scene, buttons_for
from ....ui.widgets import Button, Widget


class MoreScene(Scene):
    overlay = True

    @property
    def _column(self) -> FRect:
        height = 92 + 84 * len(self.context.menu_items(Menu.MORE))
        return FRect(0, 0, 360, height).move_to(midbottom=self.page.whole.move(0, -16).midbottom)

    def widgets(self) -> Sequence[Widget]:
        items = self.context.menu_items(Menu.MORE)
        *places, _, back = rows(self._column, (*[72] * len(items), 24, 56), gap=12)
        return [
            *buttons_for(items, places),
            Button("back", back, tr("Back"), self.back, cue=Sound.BACK),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._column.inflate(60, 52))
