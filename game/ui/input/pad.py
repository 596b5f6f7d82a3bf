"""One gamepad."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Vector2
from pygame._sdl2.controller import Controller

from .held import Repeater, view_intents
from .intents import Action, Intent, Steer
from .labels import Device, pad_family

_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.OTHER_TILE,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Action.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.REDO,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.STEP_ON,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Steer(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Steer(0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Steer(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Steer(1, 0),
}
_FULL_TILT = 32767
# The stick lets go later than it takes hold, so that it does not chatter at the threshold.
_STEER_FROM, _STEER_UNTIL = 0.55, 0.35
_LOOK_FROM = 0.3
_TRIGGER_FROM = 0.55
_STICK = "stick"


class Pad:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller  # its events stop if nothing refers to it
        self.device: Device = pad_family(controller.name or "")
        self._axes: dict[int, float] = {}
        self._steering = False
        self._repeater = Repeater()

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._look() or self._zoom())

    def translate(self, event: Event) -> Iterator[Intent]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / _FULL_TILT
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._repeater.release(event.button)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and (intent := _BUTTONS.get(event.button)):
            if isinstance(intent, Steer):
                self._repeater.hold(event.button, intent)
            yield intent

    def update(self, dt: float) -> Iterator[Intent]:
        """Sticks are read once a frame, since their two axes arrive as separate events."""
        yield from self._repeater.update(dt)
        tilt = self._stick(pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        was_steering = self._steering
        self._steering = tilt.length() > (_STEER_UNTIL if was_steering else _STEER_FROM)
        if not self._steering:
            self._repeater.release(_STICK)
        else:
            self._repeater.hold(_STICK, Steer(*tilt))
            if not was_steering:
                yield Steer(*tilt)
        yield from view_intents(self._look(), self._zoom(), dt)

    def rumble(self, strength: float, seconds: float) -> None:
        with suppress(pygame.error):
            self._controller.rumble(strength, strength / 2, round(seconds * 1000))

    def _stick(self, x_axis: int, y_axis: int) -> Vector2:
        return Vector2(self._axes.get(x_axis, 0), self._axes.get(y_axis, 0))

    def _look(self) -> Vector2:
        tilt = self._stick(pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
        return tilt if tilt.length() > _LOOK_FROM else Vector2()

    def _zoom(self) -> int:
        pulls = self._stick(pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
        return (pulls.y > _TRIGGER_FROM) - (pulls.x > _TRIGGER_FROM)
