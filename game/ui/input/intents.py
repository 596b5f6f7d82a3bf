"""Intents: the player's input, in a form that is the same for every device.

Positions are in layout units. No intent is changed once made, but the classes are not frozen, as
that would add to every launch.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2


class Action(Enum):
    """A command that a key or a button can be bound to.

    Scenes get the directions, looking and zooming as `Steer`, `Pan` and `Zoom` instead.
    """

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    STEP_ON = auto()
    STEP_BACK = auto()
    OTHER_TILE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    ZOOM_OUT = auto()
    ZOOM_IN = auto()
    LOOK_UP = auto()
    LOOK_LEFT = auto()
    LOOK_DOWN = auto()
    LOOK_RIGHT = auto()
    FIT = auto()
    ERASE = auto()
    COPY = auto()
    PASTE = auto()
    FULL_SCREEN = auto()


@dataclass
class Steer:
    """An intent to move the cursor or the focus one step, in a direction on the screen."""

    x: float
    y: float
    aimed: bool = False
    """Whether the step comes from an analogue stick, which can point at any angle."""

    @property
    def across(self) -> int:
        """The horizontal step: 1 for mainly right, -1 for mainly left, and otherwise 0."""
        return (1 if self.x > 0 else -1) if abs(self.x) > abs(self.y) else 0

    @property
    def down(self) -> int:
        """The vertical step: 1 for mainly down, -1 for mainly up, and otherwise 0."""
        return 0 if self.across else 1 if self.y > 0 else -1


@dataclass
class Point:
    """A movement of the pointer with no button held."""

    at: Vector2


@dataclass
class Grab:
    """A press of the left mouse button, or of a finger on the screen."""

    at: Vector2


@dataclass
class Drag:
    """A movement of the pointer with its button held."""

    at: Vector2
    by: Vector2


@dataclass
class Release:
    """A release of the left mouse button or a finger. It is a click unless it was `dragged`."""

    at: Vector2
    dragged: bool


@dataclass
class Swipe:
    """A long drag that has ended, which turns a page. `step` is 1 for left or up, and else -1."""

    step: int


@dataclass
class Pinch:
    """A movement of two fingers: their midpoint moved `by` so much, and spread by `factor`."""

    at: Vector2
    by: Vector2
    factor: float


@dataclass
class Scroll:
    """One step of the mouse wheel: 1 for down, and -1 for up."""

    step: int
    at: Vector2


@dataclass
class Pan:
    """An intent to slide the view of the table by some distance."""

    by: Vector2


@dataclass
class Zoom:
    """An intent to zoom the table by a factor, about a point if one is given."""

    factor: float
    about: Vector2 | None = None


@dataclass
class Typed:
    text: str


@dataclass
class Composing:
    """The unfinished text that an input method is composing, as for Chinese or Japanese."""

    text: str


@dataclass
class KeyPress:
    """A raw key press, with its scancode and its current action, for the rebinding dialog."""

    place: int
    means: Action | None


@dataclass
class ButtonPress:
    """A raw press of a gamepad button, with its current action, for the rebinding dialog."""

    button: str
    means: Action | None


@dataclass
class Echo:
    """A third or later quick press of one control. It can hurry an animation, and nothing else."""


@dataclass
class Held:
    """An auto-repeat of Next (1) or Previous (-1), used only to step through a game's moves."""

    step: int


_Pointing = Point | Grab | Drag | Release | Scroll | Swipe | Pinch
_Literal = Typed | Composing | KeyPress | ButtonPress
Intent = Action | Steer | Pan | Zoom | Echo | Held | _Pointing | _Literal


class Listening(Enum):
    """The way in which a scene reads keys and buttons: as commands, as text, or to rebind them."""

    COMMANDS = auto()
    TEXT = auto()
    CONTROLS = auto()


def step_of(intent: Intent) -> int:
    """Return 1 for Next or the wheel down, -1 for Previous or the wheel up, and otherwise 0."""
    if isinstance(intent, Scroll):
        return intent.step
    return 1 if intent is Action.NEXT else -1 if intent is Action.PREVIOUS else 0


def is_press(intent: Intent) -> bool:
    """Return whether an intent is a press of a key, a button or the pointer."""
    return isinstance(intent, Action | Grab | Echo)
