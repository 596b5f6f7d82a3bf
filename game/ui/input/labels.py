"""What each device calls the keys and buttons in the table of bindings."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

import pygame as pg

from ...text import Message, tr, translated
from .bindings import BINDINGS, Axis, Key
from .intents import Action

Control = Action | tuple[Action, ...]
"""An action, or several that are named together, such as the four directions."""


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()
    PLAYSTATION_PAD = auto()
    NINTENDO_PAD = auto()


MOUSE = frozenset([Device.MOUSE])
BUTTONS = frozenset(Device) - MOUSE


class Prompt(NamedTuple):
    """A control, what it does just now, and on which devices."""

    control: Control
    does: str
    devices: frozenset[Device] = frozenset(Device)


_ARROWS = "↑↓←→"
_KEY_NAMES = {
    **dict(zip((pg.K_UP, pg.K_DOWN, pg.K_LEFT, pg.K_RIGHT), _ARROWS, strict=True)),
    pg.K_RETURN: Message("Enter"),
    pg.K_ESCAPE: Message("Esc"),
    pg.K_TAB: Message("Tab"),
    pg.K_BACKSPACE: Message("Backspace"),
    pg.K_MINUS: "−",
}
_PADS = (Device.PAD, Device.PLAYSTATION_PAD, Device.NINTENDO_PAD)
_BUTTON_NAMES = {
    pg.CONTROLLER_BUTTON_A: ("A", Message("Cross"), "A"),
    pg.CONTROLLER_BUTTON_B: ("B", Message("Circle"), "B"),
    pg.CONTROLLER_BUTTON_X: ("X", Message("Square"), "X"),
    pg.CONTROLLER_BUTTON_Y: ("Y", Message("Triangle"), "Y"),
    pg.CONTROLLER_BUTTON_START: (Message("Start"), Message("Options"), "+"),
    pg.CONTROLLER_BUTTON_BACK: (Message("View"), Message("Share"), "−"),
    pg.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", "L1", "L"),
    pg.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", "R1", "R"),
    pg.CONTROLLER_BUTTON_LEFTSTICK: ("L3",) * 3,
    pg.CONTROLLER_BUTTON_RIGHTSTICK: ("R3",) * 3,
    pg.CONTROLLER_BUTTON_DPAD_UP: ("↑",) * 3,
    pg.CONTROLLER_BUTTON_DPAD_DOWN: ("↓",) * 3,
    pg.CONTROLLER_BUTTON_DPAD_LEFT: ("←",) * 3,
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: ("→",) * 3,
}
_AXIS_NAMES = {
    pg.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", "L2", "ZL"),
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", "R2", "ZR"),
    pg.CONTROLLER_AXIS_RIGHTX: (Message("Right stick"),) * 3,
    pg.CONTROLLER_AXIS_RIGHTY: (Message("Right stick"),) * 3,
}


def pad_family(name: str) -> Device:
    name = name.lower()
    if any(mark in name for mark in ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock")):
        return Device.PLAYSTATION_PAD
    if any(mark in name for mark in ("nintendo", "joy-con")):
        return Device.NINTENDO_PAD
    return Device.PAD


def label(control: Control, device: Device) -> str:
    """The control's name on a device, which is empty where it has none."""
    actions = control if isinstance(control, tuple) else (control,)
    names = list(dict.fromkeys(_name(action, device) for action in actions))
    if set(names) == set(_ARROWS):
        return tr("Arrows") if device is Device.KEYBOARD else tr("D-pad")
    return (" " if names[2:] or names[0] in _ARROWS else "  ").join(names)


def _name(action: Action, device: Device) -> str:
    binding = BINDINGS[action]
    if device is Device.MOUSE:
        return translated(binding.mouse or "")
    match binding.keys[0] if device is Device.KEYBOARD else binding.pad:
        case Action() as other:
            return _name(other, device)
        case Key() as key:
            return _key_name(key)
        case Axis(number):
            return translated(_AXIS_NAMES[number][_PADS.index(device)])
        case int(button):
            return translated(_BUTTON_NAMES[button][_PADS.index(device)])
    return ""


def _key_name(key: Key) -> str:
    name = translated(_KEY_NAMES.get(key.code) or pg.key.name(key.code).upper())
    name = tr("Shift + {key}", key=name) if key.shift else name
    name = tr("Alt + {key}", key=name) if key.alt else name
    return tr("Ctrl + {key}", key=name) if key.ctrl else name
