"""The default key, gamepad button and gesture for each action."""

from __future__ import annotations

from typing import NamedTuple

import pygame as pg

from ...text import Message
from .intents import Action


class Key(NamedTuple):
    """A key, named by its label on a US keyboard, and the modifiers held with it.

    `KeyLayout` finds where that key is on the player's keyboard.
    """

    code: int
    ctrl: bool = False
    """Whether Ctrl is held, or Command on a Mac."""
    shift: bool = False
    alt: bool = False


class Binding(NamedTuple):
    """The default keys, gamepad button and gestures for one action.

    Where another action stands in place of a button, this action shares that action's button, in
    scenes that have no other use for it.
    """

    keys: tuple[Key, ...]
    """The keys that give the action. Prompts show the first one that the keyboard has."""
    pad: str | Action | None = None
    """SDL's name for the gamepad's button, trigger or stick direction."""
    mouse: Message | None = None
    """The name of the mouse gesture that gives the action."""
    touch: Message | None = None
    """The name of the touch gesture that gives the action."""


class Reserved(Exception):
    """An error for a key or button that cannot be rebound, with a message for the player."""


def _keys(*keys: int | Key) -> tuple[Key, ...]:
    return tuple(Key(key) if isinstance(key, int) else key for key in keys)


_WHEEL, _CTRL_WHEEL, _DRAG = Message("Wheel"), Message("Ctrl + wheel"), Message("Drag")

BINDINGS = {
    Action.UP: Binding(_keys(pg.K_UP, pg.K_KP8), "dpup"),
    Action.DOWN: Binding(_keys(pg.K_DOWN, pg.K_KP2), "dpdown"),
    Action.LEFT: Binding(_keys(pg.K_LEFT, pg.K_KP4), "dpleft"),
    Action.RIGHT: Binding(_keys(pg.K_RIGHT, pg.K_KP6), "dpright"),
    Action.CONFIRM: Binding(
        _keys(pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE), "a", Message("Click"), Message("Tap")
    ),
    Action.BACK: Binding(_keys(pg.K_ESCAPE), "b"),
    Action.PAUSE: Binding(_keys(pg.K_p), "start"),
    Action.PREVIOUS: Binding(_keys(pg.K_q, pg.K_PAGEUP), "leftshoulder", _WHEEL),
    Action.NEXT: Binding(_keys(pg.K_e, pg.K_PAGEDOWN), "rightshoulder", _WHEEL),
    Action.FIRST: Binding(_keys(pg.K_HOME), Action.OTHER_TILE),
    Action.LAST: Binding(_keys(pg.K_END), Action.HINT),
    Action.STEP_ON: Binding(_keys(pg.K_TAB), "leftstick"),
    Action.STEP_BACK: Binding(_keys(Key(pg.K_TAB, shift=True))),
    Action.OTHER_TILE: Binding(_keys(pg.K_x), "x"),
    Action.HINT: Binding(_keys(pg.K_h), "y"),
    Action.UNDO: Binding(_keys(pg.K_z, Key(pg.K_z, ctrl=True)), "back"),
    Action.REDO: Binding(
        _keys(
            pg.K_y,
            Key(pg.K_y, ctrl=True),
            Key(pg.K_z, shift=True),
            Key(pg.K_z, ctrl=True, shift=True),
        ),
        "rightstick",
    ),
    Action.ZOOM_OUT: Binding(_keys(pg.K_MINUS, pg.K_KP_MINUS), "lefttrigger", _CTRL_WHEEL),
    Action.ZOOM_IN: Binding(
        _keys(pg.K_PLUS, pg.K_EQUALS, pg.K_KP_PLUS), "righttrigger", _CTRL_WHEEL
    ),
    Action.LOOK_UP: Binding(_keys(pg.K_w), "-righty", _DRAG, _DRAG),
    Action.LOOK_LEFT: Binding(_keys(pg.K_a), "-rightx", _DRAG, _DRAG),
    Action.LOOK_DOWN: Binding(_keys(pg.K_s), "+righty", _DRAG, _DRAG),
    Action.LOOK_RIGHT: Binding(_keys(pg.K_d), "+rightx", _DRAG, _DRAG),
    Action.FIT: Binding(_keys(pg.K_f), Action.BACK),
    Action.ERASE: Binding(_keys(pg.K_BACKSPACE, pg.K_DELETE), Action.OTHER_TILE),
    Action.COPY: Binding(_keys(Key(pg.K_c, ctrl=True))),
    Action.PASTE: Binding(_keys(Key(pg.K_v, ctrl=True))),
    Action.FULL_SCREEN: Binding(
        _keys(pg.K_F11, Key(pg.K_f, ctrl=True), Key(pg.K_RETURN, alt=True))
    ),
}

STEER = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)
TURN = (Action.PREVIOUS, Action.NEXT)
ENDS = (Action.FIRST, Action.LAST)
ZOOM = (Action.ZOOM_OUT, Action.ZOOM_IN)
LOOK = (Action.LOOK_UP, Action.LOOK_LEFT, Action.LOOK_DOWN, Action.LOOK_RIGHT)
