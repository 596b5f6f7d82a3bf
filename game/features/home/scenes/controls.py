"""The Controls screen, which lists every control on every device, and lets them be rebound."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ....text import Message, tr, translated
from ....ui.input.bindings import LOOK, STEER, TURN, ZOOM
from ....ui.input.button_map import MOVABLE
from ....ui.input.intents import Action
from ....ui.input.labels import Device
from ....ui.layout import REST, columns, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, PagedList, Widget
from .rebind import RebindScene


class _Row(NamedTuple):
    does: Message
    actions: tuple[Action, ...]
    by_mouse: Message | None = None
    """The words in the mouse column, where the name of a gesture would not be enough."""


_ROWS = (
    _Row(Message("Choose a cell"), STEER, Message("Click it")),
    _Row(Message("Go to the next cell"), (Action.STEP_ON,), Message("Click it")),
    _Row(Message("Place the tile"), (Action.CONFIRM,), Message("Click the tile")),
    _Row(Message("Turn the tile"), TURN, Message("Wheel, or right button")),
    _Row(Message("Take another tile"), (Action.OTHER_TILE,), Message("Point at it")),
    _Row(Message("Hint"), (Action.HINT,), Message("Hint button")),
    _Row(Message("Undo a move"), (Action.UNDO,), Message("Undo button")),
    _Row(Message("Redo a move"), (Action.REDO,), Message("Redo button")),
    _Row(Message("Zoom"), ZOOM, Message("− and +, or Ctrl + wheel")),
    _Row(Message("Move the table"), LOOK),
    _Row(Message("Fit the table to the window"), (Action.FIT,), Message("Fit button")),
    _Row(Message("Full screen"), (Action.FULL_SCREEN,), Message("In Settings")),
    _Row(Message("Pause"), (Action.PAUSE,), Message("Menu button")),
    _Row(Message("Back"), (Action.BACK,), Message("Back button")),
)
_JOBS = {
    Action.UP: Message("Cursor up"),
    Action.DOWN: Message("Cursor down"),
    Action.LEFT: Message("Cursor left"),
    Action.RIGHT: Message("Cursor right"),
    Action.PREVIOUS: Message("Turn the tile back"),
    Action.NEXT: Message("Turn the tile"),
    Action.ZOOM_OUT: Message("Zoom out"),
    Action.ZOOM_IN: Message("Zoom in"),
    Action.LOOK_UP: Message("Look up"),
    Action.LOOK_LEFT: Message("Look left"),
    Action.LOOK_DOWN: Message("Look down"),
    Action.LOOK_RIGHT: Message("Look right"),
}
"""The player's name for each action that shares a row of the table with others."""
_NAMES = {action: _JOBS.get(action, row.does) for row in _ROWS for action in row.actions}
_PAGE_SIZE = 7
_WIDTHS = (304, 226, 320, REST)


class Cap(Button):
    """A button that shows the key or gamepad button of one action, and rebinds it when pressed."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, name = self.rect, self.label
        canvas.panel(box, theme.GOLD if focused else theme.RAISED, None, radius=12)
        ink = theme.NIGHT if focused else theme.TEXT if name else theme.ALARM
        canvas.text(name or tr("None"), box.center, theme.TAG, ink, "centre", box.width - 6)


class ControlsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._devices = context.devices
        self._others: dict[tuple[Action, Device], str] = {}
        """The controls of all other actions before a rebinding, to compare with afterwards."""
        self.listing: PagedList[_Row] = PagedList.of(_ROWS, _PAGE_SIZE)
        self.form.focus = "back"

    def enter(self) -> None:
        """Show a notice if rebinding a control has taken it from another action."""
        for (action, device), old in self._others.items():
            if (new := self._devices.label(action, device)) != old:
                job = translated(_NAMES[action])
                self.context.toasts.answer(
                    tr("“{job}” is now on {control}.", job=job, control=new)
                    if new
                    else tr("“{job}” has no key now.", job=job)
                )
                break
        self._others = {}

    @property
    def _lines(self) -> list[FRect]:
        """The rectangles of the table's heading, each of its rows, and the remark below them."""
        return rows(self.page.body.inflate(-52, -12), (50, *[REST] * _PAGE_SIZE, 50), gap=0)

    def widgets(self) -> Sequence[Widget]:
        controls = self._devices.controls
        place, changed = self.beside_back(230), not controls.are_default
        lines = zip(self.listing.items, self._lines[1:], strict=False)
        return [
            self.back_button(),
            Button("reset", place, tr("Reset to defaults"), controls.reset, changed),
            *(cap for row, line in lines for cap in self._caps(row, line)),
            *self.listing.buttons(self.page.foot),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Controls"), tr("Choose a key or a button to change it."))
        label, pad = self._devices.label, self._devices.pad_kind
        titles = {Device.MOUSE: tr("Mouse"), Device.KEYBOARD: tr("Keyboard"), pad: tr("Gamepad")}
        canvas.card(self.page.body)
        heading, *lines, foot = self._lines
        self.listing.draw(canvas, self.page.foot)
        for device, cell in zip(titles, _cells(heading)[1:], strict=True):
            ink = theme.GOLD if device is self._devices.in_use else theme.TEXT
            canvas.text(titles[device], cell.center, theme.LABEL, ink, "centre")
        for row, line in zip(self.listing.items, lines, strict=True):
            words, mouse, _, buttons = _cells(line)
            canvas.fill(line.inflate(28, 0).move_to(height=1.4), theme.RAISED)
            canvas.text(translated(row.does), words.midleft, width=words.width)
            gesture = translated(row.by_mouse) if row.by_mouse else label(row.actions, Device.MOUSE)
            canvas.text(gesture, mouse.center, theme.BODY, theme.MUTED, "centre", mouse.width)
            if row.actions[0] not in MOVABLE:
                fixed = tr("Left stick, D-pad") if row.actions == STEER else label(row.actions, pad)
                canvas.text(fixed, buttons.center, theme.BODY, theme.MUTED, "centre", buttons.width)
        more = tr(
            "{copy} copies a game, and {paste} opens one.",
            copy=label(Action.COPY, Device.KEYBOARD),
            paste=label(Action.PASTE, Device.KEYBOARD),
        )
        canvas.text(more, foot.center, theme.REMARK, theme.MUTED, "centre")

    def _caps(self, row: _Row, line: FRect) -> Iterator[Cap]:
        *_, keys, buttons = _cells(line.inflate(0, -8).move(0, 0.6))
        for kind, cell in (("key", keys), ("button", buttons)):
            on_pad = kind == "button"
            device = self._devices.pad_kind if on_pad else Device.KEYBOARD
            for action, place in zip(row.actions, columns(cell, len(row.actions), 8), strict=True):
                if not on_pad or action in MOVABLE:
                    rebind = partial(self._rebind, action, device)
                    name = self._devices.label(action, device)
                    yield Cap(f"{kind}_{action.name.lower()}", place, name, rebind)

    def _rebind(self, action: Action, device: Device) -> None:
        on_pad = device is not Device.KEYBOARD
        others = (each for each in _NAMES if each is not action and (each in MOVABLE or not on_pad))
        self._others = {(each, device): self._devices.label(each, device) for each in others}
        self.stack.push(RebindScene(self.context, action, _NAMES[action], on_pad))


def _cells(line: FRect) -> list[FRect]:
    """Cut a row into its four columns: the action, the mouse, the keyboard and the gamepad."""
    return columns(line, _WIDTHS, gap=22)
