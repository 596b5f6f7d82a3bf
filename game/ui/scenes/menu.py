"""The first scene: the title, the ways on, and a game between bots behind them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ...rules import FACES, Colour, Seat, deal
from ...storage import SavedGame
from ...timeline import Timeline
from ..input.labels import Control, Prompt
from ..motion import Timer, overshoot
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..table.board import Board
from ..table.bots import BotTurn
from ..table.ghost import Tag, draw_tag
from ..table.playback import Playback
from ..widgets import Button, Rows

if TYPE_CHECKING:
    from ..app import App

_COLUMN = 330
_DEMO_SEATS = tuple(Seat(colour, level=5) for colour in Colour)
_DEMO_PAUSE = 1.1
_DEMO_HEAD_START = 7  # tiles laid briskly, so that the first sight is not an empty table
_DEMO_LINGER = 5


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: SavedGame | None = None
        self._entrance = Timer(0.9)
        self._entrance.start()
        self._bot = BotTurn(app, _DEMO_PAUSE, urgent=False)
        self.demo = Timeline(deal(_DEMO_SEATS, app.rng))
        self._board = Board(app, self.demo.position)
        self._playback = Playback(app, self._board, panels=None)
        self._last_move_at = 0.0

    @property
    def moving(self) -> bool:
        return self._board.moving or self._entrance.running

    @property
    def _left(self) -> float:
        return 70 + (self.area.width - 1280) * 0.2

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        before, self._unfinished = self._unfinished, self.app.store.latest_unfinished()
        if self._unfinished != before:
            self.form.focus = None  # back to the first item

    def leave(self) -> None:
        self._bot.cancel()

    def layout(self) -> None:
        left = self._left + 510
        self._board.layout(FRect(left, 20, self.area.right - left - 10, self.area.height - 40))

    def widgets(self) -> Rows:
        go = self.app.go
        items: list[tuple[str, Callable[[], None]]] = [
            *([("Continue", partial(go.resume, self._unfinished))] if self._unfinished else []),
            ("New game", go.tile_selection),
            ("Lessons", go.lessons),
            ("Games", go.games),
            ("Rules", go.rules),
            ("Settings", go.settings),
            ("Quit", self.app.quit),
        ]
        first = FRect(self._left, self.page().top + 274, _COLUMN, 52)
        return [
            [Button(label, first.move(0, 63 * row), action, primary=row == 0)]
            for row, (label, action) in enumerate(items)
        ]

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Control.STEER, "Move"), Prompt(Control.CONFIRM, "Choose")]

    def back(self) -> None:
        self.form.focus = "Quit"

    def update(self, dt: float) -> None:
        self._entrance.update(1 if self.app.settings.reduced_motion else dt)
        self._board.update(dt)
        now, position = self.app.clock.now(), self.demo.position
        if position.is_over and now > self._last_move_at + _DEMO_LINGER:
            self.demo = Timeline(deal(_DEMO_SEATS, self.app.rng))
            self._board.show(self.demo.position)
        elif move := self._bot.poll(self.demo, table_ready=not self._board.busy):
            self._board.play(self._playback.turn(self.demo.play(move)))
            self._last_move_at = now
        elif len(position.table) < _DEMO_HEAD_START:
            self._bot.hurry()

    def draw(self, canvas: Canvas) -> None:
        self._board.draw_table(canvas)
        self._board.draw_effects(canvas)
        self._draw_title(canvas, Vector2(self._left, self.page().top + 130))
        if not self.app.settings.lessons_done and not self._unfinished:
            lessons = next(widget for widget in self.form.widgets if widget.label == "Lessons")
            at = Vector2(lessons.rect.midright) + (14, 0)
            draw_tag(canvas, Tag("← New? Start here", theme.MINT), at)

    def _draw_title(self, canvas: Canvas, at: Vector2) -> None:
        """HexAgony, with a tile for its o."""
        t = self._entrance.progress
        for word, ink in (("Hex", theme.TEXT), ("Ag", theme.GOLD), ("o", None), ("ny", theme.GOLD)):
            if ink is None:
                spin = 240 * (overshoot(t) - 1) if t < 1 else 0
                canvas.tile(FACES["RRWWBB"], at + (31, 10), 34 * overshoot(t * 2), angle=spin)
                at += (61, 0)
            else:
                canvas.text(word, at + (0, 5), theme.LOGO, theme.NIGHT)
                at.x = canvas.text(word, at, theme.LOGO, ink).right
        motto = "Join your colour. Close the hexagon."
        canvas.text(motto, (self._left + 6, at.y + 84), theme.LABEL, theme.MUTED)
