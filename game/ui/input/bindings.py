"""Which key and which button gives each action. Devices, prompts and Controls all read this."""

from __future__ import annotations

from typing import NamedTuple

import pygame as pg

from ...text import Message
from .intents import Action


class Key(NamedTuple):
    code: int
    ctrl: bool = False
    shift: bool = False
    alt: bool = False


class Axis(NamedTuple):
    """A stick pushed one way, or a trigger pulled."""

    number: int
    sign: int = 1


class Binding(NamedTuple):
    """An action in place of a key or a button means that its own does this job too, where a
    scene has no other use for it."""

    keys: tuple[Key | Action, ...]
    """Prompts name the first."""
    pad: int | Axis | Action | None = None
    mouse: Message | None = None
    """The gesture that does the same."""


def _keys(*keys: int | Key | Action) -> tuple[Key | Action, ...]:
    return tuple(Key(key) if isinstance(key, int) else key for key in keys)


_WHEEL, _CTRL_WHEEL, _DRAG = Message("Wheel"), Message("Ctrl + wheel"), Message("Drag")

BINDINGS = {
    Action.UP: Binding(_keys(pg.K_UP), pg.CONTROLLER_BUTTON_DPAD_UP),
    Action.DOWN: Binding(_keys(pg.K_DOWN), pg.CONTROLLER_BUTTON_DPAD_DOWN),
    Action.LEFT: Binding(_keys(pg.K_LEFT), pg.CONTROLLER_BUTTON_DPAD_LEFT),
    Action.RIGHT: Binding(_keys(pg.K_RIGHT), pg.CONTROLLER_BUTTON_DPAD_RIGHT),
    Action.CONFIRM: Binding(
        _keys(pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE), pg.CONTROLLER_BUTTON_A, Message("Click")
    ),
    Action.BACK: Binding(_keys(pg.K_ESCAPE), pg.CONTROLLER_BUTTON_B),
    Action.PAUSE: Binding(_keys(Action.BACK, pg.K_p), pg.CONTROLLER_BUTTON_START),
    Action.PREVIOUS: Binding(_keys(pg.K_q, pg.K_PAGEUP), pg.CONTROLLER_BUTTON_LEFTSHOULDER, _WHEEL),
    Action.NEXT: Binding(_keys(pg.K_e, pg.K_PAGEDOWN), pg.CONTROLLER_BUTTON_RIGHTSHOULDER, _WHEEL),
    Action.STEP_ON: Binding(_keys(pg.K_TAB), pg.CONTROLLER_BUTTON_LEFTSTICK),
    Action.STEP_BACK: Binding(_keys(Key(pg.K_TAB, shift=True))),
    Action.OTHER_TILE: Binding(_keys(pg.K_x), pg.CONTROLLER_BUTTON_X),
    Action.HINT: Binding(_keys(pg.K_h), pg.CONTROLLER_BUTTON_Y),
    Action.UNDO: Binding(_keys(pg.K_z, Key(pg.K_z, ctrl=True)), pg.CONTROLLER_BUTTON_BACK),
    Action.REDO: Binding(
        _keys(
            pg.K_y,
            Key(pg.K_y, ctrl=True),
            Key(pg.K_z, shift=True),
            Key(pg.K_z, ctrl=True, shift=True),
        ),
        pg.CONTROLLER_BUTTON_RIGHTSTICK,
    ),
    Action.ZOOM_OUT: Binding(
        _keys(pg.K_MINUS, pg.K_KP_MINUS), Axis(pg.CONTROLLER_AXIS_TRIGGERLEFT), _CTRL_WHEEL
    ),
    Action.ZOOM_IN: Binding(
        _keys(pg.K_PLUS, pg.K_EQUALS, pg.K_KP_PLUS),
        Axis(pg.CONTROLLER_AXIS_TRIGGERRIGHT),
        _CTRL_WHEEL,
    ),
    Action.LOOK_UP: Binding(_keys(pg.K_w), Axis(pg.CONTROLLER_AXIS_RIGHTY, -1), _DRAG),
    Action.LOOK_LEFT: Binding(_keys(pg.K_a), Axis(pg.CONTROLLER_AXIS_RIGHTX, -1), _DRAG),
    Action.LOOK_DOWN: Binding(_keys(pg.K_s), Axis(pg.CONTROLLER_AXIS_RIGHTY), _DRAG),
    Action.LOOK_RIGHT: Binding(_keys(pg.K_d), Axis(pg.CONTROLLER_AXIS_RIGHTX), _DRAG),
    Action.FIT: Binding(_keys(pg.K_f), Action.BACK),
    Action.ERASE: Binding(_keys(pg.K_BACKSPACE, pg.K_DELETE), Action.OTHER_TILE),
    Action.COPY: Binding(_keys(Key(pg.K_c, ctrl=True))),
    Action.PASTE: Binding(_keys(Key(pg.K_v, ctrl=True))),
    Action.FULL_SCREEN: Binding(_keys(pg.K_F11, Key(pg.K_RETURN, alt=True))),
}

STEER = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)
TURN = (Action.PREVIOUS, Action.NEXT)
ZOOM = (Action.ZOOM_OUT, Action.ZOOM_IN)
LOOK = (Action.LOOK_UP, Action.LOOK_LEFT, Action.LOOK_DOWN, Action.LOOK_RIGHT)


def action_of_key(key: Key) -> Action | None:
    """Shift counts only where it makes a difference, since some signs need it to be typed."""
    tries = (key, key._replace(shift=False))
    return next((a for each in tries for a, bound in BINDINGS.items() if each in bound.keys), None)


def action_of_button(button: int) -> Action | None:
    return next((action for action, bound in BINDINGS.items() if bound.pad == button), None)
