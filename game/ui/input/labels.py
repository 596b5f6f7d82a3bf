"""The names of keys, buttons and gestures, as prompts show them."""

from __future__ import annotations

import sys
from enum import Enum, auto
from typing import NamedTuple

import pygame as pg

from ...text import Message, tr, translated
from .bindings import BINDINGS
from .controls import Controls
from .intents import Action
from .key_layout import KeyLayout
from .keymap import Stroke

Control = Action | tuple[Action, ...]
"""What a prompt names: one action, or a group of actions such as the four directions."""


class Device(Enum):
    """A kind of input device. Each has its own names for the controls."""

    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    PAD = auto()
    PLAYSTATION_PAD = auto()
    NINTENDO_PAD = auto()


POINTERS = frozenset([Device.MOUSE, Device.TOUCH])
BUTTONS = frozenset(Device) - POINTERS


class Prompt(NamedTuple):
    """A hint at the foot of the window: a control, what it does now, and on which devices."""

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
    pg.K_SPACE: Message("Space"),
    pg.K_DELETE: Message("Del"),
    pg.K_HOME: Message("Home"),
    pg.K_END: Message("End"),
    pg.K_PAGEUP: Message("PgUp"),
    pg.K_PAGEDOWN: Message("PgDn"),
    pg.K_MINUS: "−",
    pg.K_EQUALS: "+",  # which stands above it
}
_PADS = (Device.PAD, Device.PLAYSTATION_PAD, Device.NINTENDO_PAD)
_BUTTON_NAMES = {
    "a": ("A", Message("Cross"), "A"),
    "b": ("B", Message("Circle"), "B"),
    "x": ("X", Message("Square"), "X"),
    "y": ("Y", Message("Triangle"), "Y"),
    "start": ("Start", Message("Options"), "+"),
    "back": (Message("View"), Message("Share"), "−"),
    "leftshoulder": ("LB", "L1", "L"),
    "rightshoulder": ("RB", "R1", "R"),
    "leftstick": ("L3",) * 3,
    "rightstick": ("R3",) * 3,
    "dpup": ("↑",) * 3,
    "dpdown": ("↓",) * 3,
    "dpleft": ("←",) * 3,
    "dpright": ("→",) * 3,
    "lefttrigger": ("LT", "L2", "ZL"),
    "righttrigger": ("RT", "R2", "ZR"),
    **dict.fromkeys(("-rightx", "+rightx", "-righty", "+righty"), (Message("Right stick"),) * 3),
}


def pad_family(name: str) -> Device:
    """Return the make of a gamepad, guessed from its name."""
    name = name.lower()
    if any(mark in name for mark in ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock")):
        return Device.PLAYSTATION_PAD
    if any(mark in name for mark in ("nintendo", "joy-con")):
        return Device.NINTENDO_PAD
    return Device.PAD


def label(control: Control, device: Device, controls: Controls) -> str:
    """Return a control's name on a device, or '' if the device has no such control."""
    actions = control if isinstance(control, tuple) else (control,)
    names = [*filter(None, dict.fromkeys(_name(action, device, controls) for action in actions))]
    if set(names) == set(_ARROWS):
        return tr("Arrows") if device is Device.KEYBOARD else tr("D-pad")
    return (" " if names[2:] or set(names) & set(_ARROWS) else "  ").join(names)


def _name(action: Action, device: Device, controls: Controls) -> str:
    if device is Device.MOUSE:
        return translated(BINDINGS[action].mouse or "")
    if device is Device.TOUCH:
        return translated(BINDINGS[action].touch or "")
    if device is Device.KEYBOARD:
        stroke = controls.keys.stroke_of(action)
        return _stroke_name(stroke, controls.keys.layout) if stroke else ""
    button = controls.buttons.button_of(action)
    return translated(_BUTTON_NAMES[button][_PADS.index(device)]) if button else ""


def _stroke_name(stroke: Stroke, layout: KeyLayout) -> str:
    name, on_a_mac = _key_name(stroke.place, layout), sys.platform == "darwin"
    if latin := layout.second_mark(stroke.place):
        # Either alone could mislead, as Р is not P.
        name = latin if stroke.ctrl else f"{latin}/{name}"
    if stroke.shift:
        name = tr("Shift + {key}", key=name)
    if stroke.alt:
        name = tr("Option + {key}", key=name) if on_a_mac else tr("Alt + {key}", key=name)
    if stroke.ctrl:
        name = tr("Cmd + {key}", key=name) if on_a_mac else tr("Ctrl + {key}", key=name)
    return name


def _key_name(place: int, layout: KeyLayout) -> str:
    mark, character = layout.marks[place], layout.character_at(place)
    if mark in _KEY_NAMES:
        return translated(_KEY_NAMES[mark])
    if character:
        return character.upper() if len(character.upper()) == 1 else character
    name = pg.key.name(mark, use_compat=False)
    if name.startswith("Keypad "):
        return tr("Num {key}", key=name.removeprefix("Keypad "))
    return name or tr("Key {number}", number=place)
