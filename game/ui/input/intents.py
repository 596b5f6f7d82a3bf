"""What a player means, whichever device they said it with. Places are in layout units."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2


class Action(Enum):
    """What a button can mean. Scenes get directions and zooming as `Steer`, `Pan` and `Zoom`."""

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


@dataclass(frozen=True)
class Steer:
    """One step of the cursor, in a direction on the screen."""

    x: float
    y: float
    aimed: bool = False
    """Whether it comes from a stick, which can point at any angle."""

    @property
    def across(self) -> int:
        """1 or -1 if the step is mainly right or left, else 0."""
        return (1 if self.x > 0 else -1) if abs(self.x) > abs(self.y) else 0

    @property
    def down(self) -> int:
        return 0 if self.across else 1 if self.y > 0 else -1


@dataclass(frozen=True)
class Point:
    at: Vector2


@dataclass(frozen=True)
class Grab:
    """The pointer's button went down."""

    at: Vector2


@dataclass(frozen=True)
class Drag:
    at: Vector2
    by: Vector2


@dataclass(frozen=True)
class Release:
    """The pointer's button came up: a click, unless it was dragged."""

    at: Vector2
    dragged: bool


@dataclass(frozen=True)
class Swipe:
    """A long drag has ended: 1 if it went left or up, which turns a page on, and else -1."""

    step: int


@dataclass(frozen=True)
class Pinch:
    """Two fingers have moved: their middle by so much, and their distance by a factor."""

    at: Vector2
    by: Vector2
    factor: float


@dataclass(frozen=True)
class Scroll:
    step: int
    at: Vector2


@dataclass(frozen=True)
class Pan:
    """Slide the table."""

    by: Vector2


@dataclass(frozen=True)
class Zoom:
    factor: float
    about: Vector2 | None = None


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has made of the keys so far, which is not typed yet."""

    text: str


@dataclass(frozen=True)
class KeyPress:
    """The key itself, for a scene that listens for controls."""

    place: int
    means: Action | None


@dataclass(frozen=True)
class ButtonPress:
    button: str
    means: Action | None


@dataclass(frozen=True)
class Echo:
    """One more press in a burst that has had its answer. It may hurry, but chooses nothing."""


@dataclass(frozen=True)
class Held:
    """A shoulder, or its key, is still down. Only a scene that steps through moves heeds that."""

    step: int


_Pointing = Point | Grab | Drag | Release | Scroll | Swipe | Pinch
_Literal = Typed | Composing | KeyPress | ButtonPress
Intent = Action | Steer | Pan | Zoom | Echo | Held | _Pointing | _Literal


class Listening(Enum):
    """What a scene takes keys and buttons for."""

    COMMANDS = auto()
    TEXT = auto()
    CONTROLS = auto()


_MEANS: dict[Action, Intent] = {
    Action.UP: Steer(0, -1),
    Action.DOWN: Steer(0, 1),
    Action.LEFT: Steer(-1, 0),
    Action.RIGHT: Steer(1, 0),
    Action.ZOOM_OUT: Zoom(1 / 1.2),
    Action.ZOOM_IN: Zoom(1.2),
}


def intent_of(action: Action) -> Intent:
    """What one press means."""
    return _MEANS.get(action, action)


def step_of(intent: Intent) -> int:
    """1 or -1 for the wheel and the shoulders, else 0."""
    if isinstance(intent, Scroll):
        return intent.step
    return 1 if intent is Action.NEXT else -1 if intent is Action.PREVIOUS else 0


def while_held(action: Action) -> Intent | None:
    """What a direction or a shoulder goes on saying for as long as it is held."""
    intent = intent_of(action)
    return (
        intent if isinstance(intent, Steer) else Held(step) if (step := step_of(intent)) else None
    )


def is_press(intent: Intent) -> bool:
    return isinstance(intent, Action | Grab | Echo)
