"""Simulated players, each of which works the game through the events of one input device."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.features.home.scenes.controls import ControlsScene
from game.features.home.scenes.menu import MenuScene
from game.features.home.scenes.settings import GROUPS, SettingsScene
from game.rules import Cell, Move, Position
from game.ui.entries import Menu
from game.ui.input.guard import GAP
from game.ui.input.intents import Steer
from game.ui.layout import columns
from game.ui.scene import READING_TIME
from game.ui.scenes.at_table import PlacingScene, TableScene
from game.ui.scenes.play import PlayScene
from game.ui.table.aim import Aim
from game.ui.table.placer import Placer
from game.ui.widgets import Widget
from game.ui.widgets.focus import stands_alone, widget_towards

from .rig import Rig
from .virtual_pad import VirtualPad

_SHORTCUTS = {"score": "Confirm", "next": "Confirm", "cancel": "Back"}
_CHOOSING = ("Confirm", "Back", "Menu")
WAYS = {"Up": Steer(0, -1), "Down": Steer(0, 1), "Left": Steer(-1, 0), "Right": Steer(1, 0)}


class Player:
    """A simulated player, who works menus and lays tiles. Each subclass uses one device."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.hasty = False
        """Whether to press with no pause, so that the game may take a press for a double one."""

    def _take_care(self) -> None:
        """Pause before a press, so that the game does not take it for a slip, unless `hasty`."""
        if not self.hasty:
            is_asked = self.rig.context.devices.guard.is_reading(self.rig.app.clock.now())
            self.rig.rest(READING_TIME if is_asked else GAP)

    def _look_first(self) -> None:
        """Wait until the table accepts a press that may lay a tile, unless `hasty`."""
        if not self.hasty and isinstance(scene := self.rig.scene, TableScene):
            placer = scene.table.placer
            self.rig.until(lambda: placer.takes_press or not placer.aim)

    def choose(self, widget_id: str) -> None:
        """Press the button with this id, or change the setting with this id by one step."""
        raise NotImplementedError

    def command(self, name: str) -> None:
        """Give a command such as "undo": by its button on screen, or else by its shortcut."""
        raise NotImplementedError

    def open_tab(self, number: int) -> None:
        """Open a tab of Settings, counted from 0."""
        for _ in range((number - self.rig.at(SettingsScene).listing.page) % len(GROUPS)):
            self.choose("tabs")

    def point(self, cell: Cell) -> None:
        """Choose a cell, so that its fan is open."""
        raise NotImplementedError

    def turn(self, step: int = 1) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        raise NotImplementedError

    @property
    def aim(self) -> Aim:
        """The current choice of a cell and a way. Reading it waits for a human's turn."""
        placer = self._placer
        self.rig.until(lambda: placer.aim)
        assert placer.aim is not None
        return placer.aim

    @property
    def _placer(self) -> Placer:
        return self.rig.reach(PlacingScene).table.placer

    def aim_at(self, move: Move) -> None:
        """Choose a move's cell and way, without laying the tile.

        For the first tile of a game, any turn of it will do.
        """
        aim = self.aim
        self.point(move.cell)
        for _ in aim.ways:
            if aim.move == aim.as_offered(move):
                return
            self.turn()
        raise AssertionError(f"{move} cannot be reached")

    def place(self, move: Move) -> None:
        self.aim_at(move)
        for _ in range(1 + self.aim.solid_unasked):
            self.confirm()

    def play(self, pick: Callable[[Position], Move], until_tiles: int = 99) -> None:
        """Play the moves that `pick` gives, until the game ends or so many tiles are down."""
        game = self.rig.reach(PlayScene)
        while True:
            self.rig.until(lambda: game.table.placer.aim or game.game.tree.position.is_over)
            position = game.game.tree.position
            if position.is_over or len(position.table) >= until_tiles:
                return
            self.place(move := self.aim.as_offered(pick(position)))
            assert move in game.game.tree.record.moves

    def widget(self, widget_id: str) -> Widget:
        under_more = (item.id for item in self.rig.context.menu_items(Menu.MORE))
        if isinstance(self.rig.scene, MenuScene) and widget_id in under_more:
            self.choose("more")
        is_elsewhere = all(each.id != widget_id for each in self.rig.scene.form.widgets)
        if is_elsewhere and isinstance(self.rig.scene, ControlsScene):
            self.choose("page_on")
        if is_elsewhere and isinstance(self.rig.scene, SettingsScene):
            self.open_tab(next(n for n, group in enumerate(GROUPS) if widget_id in group.options))
        self.rig.until(lambda: any(each.id == widget_id for each in self.rig.scene.form.widgets))
        return next(each for each in self.rig.scene.form.widgets if each.id == widget_id)


class MousePlayer(Player):
    """A simulated player with a mouse and its wheel."""

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._pixel = (0, 0)

    def move_to(self, at: Point) -> None:
        x, y = Vector2(at) * self.rig.app.canvas.scale
        self._pixel = (round(x), round(y))
        self.rig.send(pygame.MOUSEMOTION, pos=self._pixel)

    def button(self, down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.rig.send(kind, pos=self._pixel, button=button)

    def click(self, at: Point) -> None:
        self.move_to(at)
        self.confirm()

    def drag(self, start: Point, end: Point) -> None:
        """Press in one place, slide to another in a few steps, and let go."""
        self.move_to(start)
        self._look_first()
        self._take_care()
        self.button(True)
        for step in range(1, 5):
            self.move_to(Vector2(start).lerp(end, step / 4))
        self.button(False)

    def choose(self, widget_id: str) -> None:
        self.click(Vector2(self.widget(widget_id).rect.midright) - (26, 0))

    def command(self, name: str) -> None:
        self.choose(name)

    def open_tab(self, number: int) -> None:
        self.click(columns(self.widget("tabs").rect, len(GROUPS))[number].center)

    def point(self, cell: Cell) -> None:
        at = self.rig.at(PlacingScene).table.view.place(cell)
        if self._placer.is_open:
            self.click((2, 2))  # to close the fan, which may hide the cell
        self.click(at)

    def place(self, move: Move) -> None:
        """Lay a tile by clicking its cell, and then its way."""
        aim = self.aim
        self.point(move.cell)
        self.click(self._placer.fan.places(aim)[aim.as_offered(move).face])

    def turn(self, step: int = 1) -> None:
        self.rig.send(pygame.MOUSEWHEEL, x=0, y=-step, precise_y=float(-step))

    def confirm(self) -> None:
        self._look_first()
        self._take_care()
        self.button(True)
        self.button(False)


class ClickPlayer(MousePlayer):
    """A simulated player whose mouse has only the left button."""

    def turn(self, step: int = 1) -> None:
        raise AssertionError("there is no wheel")


class TouchPlayer(ClickPlayer):
    """A simulated player with a touch screen.

    A tap is sent as SDL reports it: as a mouse that jumps to the place, and as a finger too.
    """

    _is_down = False

    def move_to(self, at: Point) -> None:
        x, y = Vector2(at) * self.rig.app.canvas.scale
        self._pixel = (round(x), round(y))
        if self._is_down:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self._pixel, touch=True))
            self.finger(pygame.FINGERMOTION, at)

    def button(self, down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self._is_down = down
        if down:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self._pixel, touch=True))
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        pygame.event.post(pygame.Event(kind, pos=self._pixel, button=button, touch=True))
        at = Vector2(self._pixel) / self.rig.app.canvas.scale
        self.finger(pygame.FINGERDOWN if down else pygame.FINGERUP, at)

    def finger(self, kind: int, at: Point, number: int = 1) -> None:
        """Send an event of one finger. SDL reports a second finger by these events alone."""
        x, y = Vector2(at).elementwise() / Vector2(self.rig.app.canvas.area.size)
        self.rig.send(kind, touch_id=1, finger_id=number, x=x, y=y, dx=0, dy=0)


class ButtonPlayer(Player):
    """A simulated player with no pointer, who moves the focus with the four directions."""

    controls: ClassVar[dict[str, int]]

    def press(self, name: str) -> None:
        if name in _CHOOSING:
            self._take_care()
        self.hit(self.controls[name])

    def hit(self, control: int) -> None:
        raise NotImplementedError

    def focus(self, widget_id: str) -> None:
        self.widget(widget_id)
        form = self.rig.scene.form
        for _ in range(20):
            if form.focus == widget_id:
                return
            assert form.focused is not None
            usable = [widget for widget in form.widgets if widget.enabled]
            for name in _route(form.focused, widget_id, usable):
                self.press(name)  # the first may retrace an earlier one, and spoil the route
        raise AssertionError(f"{widget_id} cannot be reached")

    def choose(self, widget_id: str) -> None:
        self.focus(widget_id)
        self.press("Right" if self.rig.scene.form.steers_value else "Confirm")

    def command(self, name: str) -> None:
        self.press(_SHORTCUTS.get(name, name.capitalize()))

    def point(self, cell: Cell) -> None:
        aim = self.aim
        if not self._placer.is_open:
            self.press("Up")  # which takes the ghost from a mouse
        for _ in range(100):  # the first steps may retrace earlier ones
            if aim.cell == cell:
                return
            self.towards(cell)
        raise AssertionError(f"{cell} cannot be reached")

    def towards(self, cell: Cell) -> None:
        view = self.rig.at(PlacingScene).table.view
        x, y = view.place(cell) - view.place(self.aim.cell)
        across, down = "Right" if x > 0 else "Left", "Down" if y > 0 else "Up"
        self.press(across if abs(x) > abs(y) else down)

    def turn(self, step: int = 1) -> None:
        self.press("Next" if step > 0 else "Previous")

    def confirm(self) -> None:
        self._look_first()
        self.press("Confirm")


def _route(start: Widget, end: str, widgets: list[Widget]) -> list[str]:
    """Return the fewest presses that move the focus to `end`, with none that undoes the last."""
    routes: list[tuple[Widget, list[str]]] = [(start, [])]
    seen = set()
    for widget, route in routes:
        if widget.id == end:
            return route
        for name, way in WAYS.items():
            adjusts = way.across and widget.adjustable and stands_alone(widget, widgets)
            goes_back = route and WAYS[route[-1]] == Steer(-way.x, -way.y)
            there = widget_towards(widget, way, widgets)
            if not (adjusts or goes_back or there is widget or (there.id, name) in seen):
                seen.add((there.id, name))
                routes.append((there, [*route, name]))
    raise AssertionError(f"{end} cannot be reached from {start.id}")


class KeyboardPlayer(ButtonPlayer):
    """A simulated player with a keyboard."""

    controls: ClassVar[dict[str, int]] = {
        "Up": pygame.K_UP,
        "Down": pygame.K_DOWN,
        "Left": pygame.K_LEFT,
        "Right": pygame.K_RIGHT,
        "Confirm": pygame.K_RETURN,
        "Back": pygame.K_ESCAPE,
        "Menu": pygame.K_ESCAPE,
        "Next": pygame.K_e,
        "Previous": pygame.K_q,
        "Next cell": pygame.K_TAB,
        "Other tile": pygame.K_x,
        "Hint": pygame.K_h,
        "Undo": pygame.K_z,
        "Redo": pygame.K_y,
        "First": pygame.K_HOME,
        "Last": pygame.K_END,
    }

    def hit(self, control: int) -> None:
        self.tap(control)

    def hold(self, name: str, seconds: float) -> None:
        self.rig.send(pygame.KEYDOWN, key=self.controls[name], mod=0)
        self.rig.wait(seconds)
        self.rig.send(pygame.KEYUP, key=self.controls[name], mod=0)

    def tap(self, key: int, mod: int = 0) -> None:
        if mod:
            self._take_care()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        self.rig.send(pygame.KEYUP, key=key, mod=mod)


class PadPlayer(ButtonPlayer):
    """A simulated player with a gamepad."""

    controls: ClassVar[dict[str, int]] = {
        "Up": pygame.CONTROLLER_BUTTON_DPAD_UP,
        "Down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
        "Left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
        "Right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
        "Confirm": pygame.CONTROLLER_BUTTON_A,
        "Back": pygame.CONTROLLER_BUTTON_B,
        "Menu": pygame.CONTROLLER_BUTTON_START,
        "Next": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
        "Previous": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
        "Next cell": pygame.CONTROLLER_BUTTON_LEFTSTICK,
        "Other tile": pygame.CONTROLLER_BUTTON_X,
        "Hint": pygame.CONTROLLER_BUTTON_Y,
        "Undo": pygame.CONTROLLER_BUTTON_BACK,
        "Redo": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
        "First": pygame.CONTROLLER_BUTTON_X,
        "Last": pygame.CONTROLLER_BUTTON_Y,
    }

    def __init__(self, rig: Rig, pad: VirtualPad | None = None) -> None:
        super().__init__(rig)
        self.pad = pad or VirtualPad()
        rig.step()

    def hit(self, control: int) -> None:
        self.pad.set_button(control, True)
        pygame.event.pump()
        self.pad.set_button(control, False)
        self.rig.step()

    def hold(self, name: str, seconds: float) -> None:
        self.pad.set_button(self.controls[name], True)
        self.rig.wait(seconds)
        self.pad.set_button(self.controls[name], False)
        self.rig.step()
