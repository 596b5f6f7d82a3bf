"""What each device calls its controls."""

from enum import Enum, auto
from typing import NamedTuple


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()
    PLAYSTATION_PAD = auto()
    NINTENDO_PAD = auto()


def pad_family(name: str) -> Device:
    name = name.lower()
    if any(mark in name for mark in ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock")):
        return Device.PLAYSTATION_PAD
    if any(mark in name for mark in ("nintendo", "joy-con")):
        return Device.NINTENDO_PAD
    return Device.PAD


class Control(Enum):
    """Its name on each device, in the order of Device; empty where it has none."""

    STEER = ("", "Arrows", "D-pad", "D-pad", "D-pad")
    UP_DOWN = ("", "↑ ↓", "↑ ↓", "↑ ↓", "↑ ↓")
    ADJUST = ("Click", "← →", "← →", "← →", "← →")
    CONFIRM = ("Click", "Enter", "A", "Cross", "A")
    PROCEED = ("", "Enter", "A", "Cross", "A")
    BACK = ("", "Esc", "B", "Circle", "B")
    PAUSE = ("", "Esc", "Start", "Options", "+")
    TURN = ("Wheel", "Q  E", "LB  RB", "L1  R1", "L  R")
    WHEEL = ("Wheel", "", "", "", "")
    SHOULDERS = ("", "Q  E", "LB  RB", "L1  R1", "L  R")
    STEP_ON = ("", "Tab", "L3", "L3", "L3")
    OTHER_TILE = ("", "X", "X", "Square", "X")
    HINT = ("", "H", "Y", "Triangle", "Y")
    UNDO = ("", "Z", "View", "Share", "−")
    REDO = ("", "Y", "R3", "R3", "R3")
    ZOOM = ("Ctrl + wheel", "−  +", "LT  RT", "L2  R2", "ZL  ZR")
    PAN = ("Drag", "W A S D", "Right stick", "Right stick", "Right stick")
    FIT = ("", "F", "B", "Circle", "B")
    ERASE = ("", "Backspace", "X", "Square", "X")

    def label(self, device: Device) -> str:
        return self.value[device.value - 1]


class Prompt(NamedTuple):
    """A control, and what it does just now."""

    control: Control
    does: str
