"""The title screen, with the main menu."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ....text import tr
from ....ui.entries import Menu, Unfinished
from ....ui.input.bindings import STEER
from ....ui.input.intents import Action, Intent
from ....ui.input.labels import BUTTONS, Prompt
from ....ui.layout import REST, columns, narrowed, rows
from ....ui.motion import Timer
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Scene, buttons_for, goal_button
from ....ui.widgets import Button, Widget
from .logo import draw_logo
from .more import MoreScene
from .title_demo import TitleDemo

_WIDEST = 1700


class MenuScene(Scene):
    """The title screen: the logo and the main menu, between a demo game and the rivals' faces."""

    music = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.demo = TitleDemo(context)
        self.figures = self.demo.rivals
        self._unfinished: Unfinished | None = None
        self._invitation = context.invitation()
        self._has_looked = False
        """Whether the folder of games has been listed, which the launch does not wait for."""
        self._entrance = Timer(0.9)
        self._entrance.start()

    @property
    def moving(self) -> bool:
        return self.demo.table.moving or self._entrance.running or not self._has_looked

    @property
    def _columns(self) -> list[FRect]:
        """The rectangles under the logo for the demo's table, the buttons and the rivals."""
        band = narrowed(self.area, _WIDEST).inflate(-64, 0)
        band.update(band.left, self.page.whole.top + 254, band.width, 466)
        return columns(band, (REST, 330, REST), gap=22)

    @property
    def _first(self) -> object:
        """A value that changes whenever the menu's first button comes to offer something else."""
        return self._unfinished and self._unfinished.recency, bool(self._invitation)

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        self.demo.table.layout(area, self._columns[0].inflate(0, 30), pixel)

    def enter(self) -> None:
        before = self._first
        if self._has_looked:
            self.context.profile.store.games.refresh()
        self._unfinished = self.context.unfinished()
        self._invitation = self.context.invitation()
        if before != self._first:
            self.form.focus = None  # back to the first item

    def leave(self) -> None:
        self.demo.stop()

    def widgets(self) -> Sequence[Widget]:
        items = self.context.menu_items(Menu.TITLE)
        column = self._columns[1].move(0, 4 if self._unfinished or self._invitation else -34)
        first, *places, more = rows(column, (78, *[REST] * len(items), 78), gap=9)
        within = tr("Games, progress, settings, quit")
        buttons = [
            *buttons_for(items, places),
            Button("more", more, tr("More"), self._more, detail=within),
        ]
        if self._unfinished:
            label, detail = self._unfinished.words()
            buttons.insert(0, Button("continue", first, label, self._continue, detail=detail))
        elif self._invitation:
            buttons.insert(0, goal_button("invitation", first, self._invitation))
        buttons[0].primary = True
        return buttons

    def prompts(self) -> Sequence[Prompt]:
        leave = Prompt(Action.BACK, tr("Quit"), BUTTONS)
        return [Prompt(STEER, tr("Move")), Prompt(Action.CONFIRM, tr("Choose")), leave]

    def handle(self, intent: Intent) -> None:
        self._look_for_games()  # or an early press would miss a game that a kill left unlisted
        if not self.use_clipboard(intent):
            super().handle(intent)

    def back(self) -> None:
        self._more()
        self.stack.top.form.focus = "quit"

    def update(self, dt: float) -> None:
        is_first_frame = self._entrance.progress == 0
        self._entrance.update(dt if self.demo.table.lively else 1)
        if not is_first_frame:  # starting the bots' process would hold that up
            self.demo.update(dt)
            self._look_for_games()

    def draw(self, canvas: Canvas) -> None:
        top = Vector2(self.page.whole.midtop)
        self.demo.draw(canvas, self._columns[2], self._entrance.progress, self.form.cursor)
        draw_logo(canvas, top + (0, 88), self._entrance.progress)
        motto = tr("Join your colour. Close the hexagon.")
        canvas.text(motto, top + (0, 208), theme.BANNER, align="centre")

    def _look_for_games(self) -> None:
        """Read the folder of saved games for Continue, unless that was done since the launch."""
        if not self._has_looked:
            self._has_looked = True
            self.enter()
            self.form.describe(self.widgets())

    def _more(self) -> None:
        self.stack.push(MoreScene(self.context))

    def _continue(self) -> None:
        if self._unfinished:
            self._unfinished.resume()
        if self.stack.top is self:  # the game has gone since the button was made
            self.enter()
