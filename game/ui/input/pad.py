"""The translation of one gamepad's events into intents."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Vector2
from pygame._sdl2.controller import Controller

from .controls import Controls
from .held import Repeater
from .intents import ButtonPress, Intent, Listening, Steer
from .labels import pad_family

# SDL's names, in the order of its numbers.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
_FULL_TILT = 32767
# A stick or a trigger lets go later than it takes hold, so that it does not chatter.
_HOLD_FROM, _HOLD_UNTIL = 0.55, 0.35
_LOOK_FROM = 0.3
_STICK = "stick"


class Pad:
    def __init__(self, controller: Controller, controls: Controls) -> None:
        self._controller = controller  # its events stop if nothing refers to it
        self._controls = controls
        self.device = pad_family(controller.name or "")
        self.pressed_at = -math.inf
        """The time at which a button last went down."""
        self.original: Pad | None = None
        """The pad of which this is an ignored copy, where a driver shows one gamepad twice."""
        self.let_go()

    def let_go(self) -> None:
        """Treat all buttons and sticks as released, until the pad reports them again."""
        self._sticks = [0.0] * 4  # across and down, of the left stick and then of the right
        self._down: dict[str, bool] = {}
        self._steering = False
        self._repeater = Repeater()

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._look())

    def translate(self, event: Event) -> Iterator[Intent]:
        """Yield the intents that an event gives. A trigger counts as a button."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = _BUTTONS[event.button] if event.button < len(_BUTTONS) else "other"
            yield from self._button(name, event.type == pygame.CONTROLLERBUTTONDOWN)
        elif trigger := _TRIGGERS.get(event.axis):
            was_pulled = self._down.get(trigger, False)
            is_pulled = event.value / _FULL_TILT > (_HOLD_UNTIL if was_pulled else _HOLD_FROM)
            if is_pulled != was_pulled:
                yield from self._button(trigger, is_pulled)
        else:
            self._sticks[event.axis] = event.value / _FULL_TILT

    def update(self, dt: float) -> Iterator[Intent]:
        """Yield this frame's intents from the sticks, and from the buttons that are held.

        Sticks are read once a frame, since their two axes arrive as separate events.
        """
        tilt = Vector2(self._sticks[:2])
        was_steering = self._steering
        self._steering = tilt.length() > (_HOLD_UNTIL if was_steering else _HOLD_FROM)
        if not self._steering:
            self._repeater.release(_STICK)
        else:
            self._repeater.hold(_STICK, steer := Steer(tilt.x, tilt.y, aimed=True))
            if not was_steering:
                yield steer
        yield from self._repeater.update(dt, self._look())

    def rumble(self, strength: float, seconds: float) -> None:
        with suppress(pygame.error):
            self._controller.rumble(strength, strength / 2, round(seconds * 1000))

    def _button(self, name: str, down: bool) -> Iterator[Intent]:
        self._down[name] = down
        action = self._controls.buttons.action_of(name)
        if not down:
            self._repeater.release(name)
        elif self._controls.listening is Listening.CONTROLS:
            yield ButtonPress(name, action)
        elif action:
            yield self._repeater.press(name, action)

    def _look(self) -> Vector2:
        """Return the tilt of the right stick, or zero inside its dead zone."""
        tilt = Vector2(self._sticks[2:])
        return tilt if tilt.length() > _LOOK_FROM else Vector2()
