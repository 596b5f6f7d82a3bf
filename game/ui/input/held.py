"""The repeating and panning that go on while a key, button or stick is held."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from pygame import Vector2

from .intents import Action, Held, Intent, Pan, Steer, Zoom

_FIRST_REPEAT = 0.36
_LATER_REPEATS = 0.11
_PAN_SPEED = 760  # units a second
_REPEATING: dict[Action, Intent] = {
    Action.UP: Steer(0, -1),
    Action.DOWN: Steer(0, 1),
    Action.LEFT: Steer(-1, 0),
    Action.RIGHT: Steer(1, 0),
    Action.ZOOM_OUT: Zoom(1 / 1.2),
    Action.ZOOM_IN: Zoom(1.2),
    Action.STEP_ON: Action.STEP_ON,
    Action.STEP_BACK: Action.STEP_BACK,
    Action.ERASE: Action.ERASE,
}
"""The actions that repeat while their control is held, each with the intent that it gives."""
_HELD: dict[Action, Intent] = {**_REPEATING, Action.NEXT: Held(1), Action.PREVIOUS: Held(-1)}


class Repeater:
    """Auto-repeat for the key, button or stick that was pressed last, while it stays held."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, Intent] | None = None
        self._wait = 0.0

    @property
    def active(self) -> bool:
        return self._held is not None

    def press(self, control: Hashable, action: Action) -> Intent:
        """Return the intent for one press of an action, and start repeating it if it repeats."""
        if action in _HELD:
            self.hold(control, _HELD[action])
        return _REPEATING.get(action, action)

    def hold(self, control: Hashable, intent: Intent) -> None:
        """Start repeating an intent. If the control is held already, the timing carries on."""
        if self._held is None or self._held[0] != control:
            self._wait = _FIRST_REPEAT
        self._held = (control, intent)

    def release(self, control: Hashable) -> None:
        if self._held and self._held[0] == control:
            self._held = None

    def update(self, dt: float, look: Vector2) -> Iterator[Intent]:
        """Yield any repeat that is due, and a frame's panning if the player looks some way."""
        self._wait -= dt
        if self._held and self._wait <= 0:
            self._wait = _LATER_REPEATS
            yield self._held[1]
        if look:
            yield Pan(-look * _PAN_SPEED * dt)
