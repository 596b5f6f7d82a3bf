"""What goes on happening while a control is held."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator

from pygame import Vector2

from .intents import Action, Intent, Pan, Zoom

_FIRST_REPEAT = 0.36
_LATER_REPEATS = 0.11
_PAN_SPEED = 760  # units a second
_ZOOM_SPEED = 3.0  # times a second


class Repeater:
    """Repeats the intent of the control that was pressed last, for as long as it is held."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, Intent] | None = None
        self._wait = 0.0

    @property
    def active(self) -> bool:
        return self._held is not None

    def hold(self, control: Hashable, intent: Intent) -> None:
        """Start to repeat; for a control that is held already, only change what it says."""
        if self._held is None or self._held[0] != control:
            self._wait = _FIRST_REPEAT
        self._held = (control, intent)

    def release(self, control: Hashable) -> None:
        if self._held and self._held[0] == control:
            self._held = None

    def update(self, dt: float) -> Iterator[Intent]:
        self._wait -= dt
        if self._held and self._wait <= 0:
            self._wait = _LATER_REPEATS
            yield self._held[1]


def look_of(push: Callable[[Action], float]) -> Vector2:
    """The way in which the player looks, given how hard each control is pushed."""
    across = push(Action.LOOK_RIGHT) - push(Action.LOOK_LEFT)
    return Vector2(across, push(Action.LOOK_DOWN) - push(Action.LOOK_UP))


def view_intents(look: Vector2, zoom: float, dt: float) -> Iterator[Intent]:
    """A frame's worth of looking in a direction, and of zooming in (1) or out (-1)."""
    if look:
        yield Pan(-look * _PAN_SPEED * dt)
    if zoom:
        yield Zoom(_ZOOM_SPEED ** (zoom * dt))
