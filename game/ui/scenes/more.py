"""What the title has no room for."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from ...text import tr
from ..audio import Sound
from ..layout import rows
from ..paint.canvas import Canvas
from ..widgets import Button, Widget
from .scene import Scene


class MoreScene(Scene):
    overlay = True

    @property
    def _column(self) -> FRect:
        return FRect(0, 0, 360, 428).move_to(midtop=self.page.whole.move(0, 276).midtop)

    def widgets(self) -> Sequence[Widget]:
        items: list[tuple[str, str, Callable[[], None]]] = [
            ("games", tr("Games"), self.go.games),
            ("progress", tr("Progress"), self.go.progress),
            ("rules", tr("Rules"), self.go.rules),
            ("settings", tr("Settings"), self.go.settings),
        ]
        *places, _, back = rows(self._column, (72, 72, 72, 72, 24, 56), gap=12)
        return [
            *(Button(each[0], at, *each[1:]) for each, at in zip(items, places, strict=True)),
            Button("back", back, tr("Back"), self.back, cue=Sound.BACK),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._column.inflate(60, 52))
