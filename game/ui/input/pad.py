"""One gamepad."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Vector2
from pygame._sdl2.controller import Controller

from .bindings import BINDINGS, ZOOM, Axis, action_of_button
from .held import Repeater, look_of, view_intents
from .intents import Action, Intent, Steer, intent_of
from .labels import Device, pad_family

_FULL_TILT = 32767
# The stick lets go later than it takes hold, so that it does not chatter at the threshold.
_STEER_FROM, _STEER_UNTIL = 0.55, 0.35
_LOOK_FROM = 0.3
_TRIGGER_FROM = 0.55
_STICK = "stick"
_STEERING_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)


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
        elif event.type == pygame.CONTROLLERBUTTONDOWN and (
            action := action_of_button(event.button)
        ):
            intent = intent_of(action)
            if isinstance(intent, Steer):
                self._repeater.hold(event.button, intent)
            yield intent

    def update(self, dt: float) -> Iterator[Intent]:
        """Sticks are read once a frame, since their two axes arrive as separate events."""
        yield from self._repeater.update(dt)
        tilt = Vector2([self._axes.get(axis, 0) for axis in _STEERING_AXES])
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

    def _push(self, action: Action) -> float:
        """How far the action's stick or trigger is pushed its way."""
        axis = BINDINGS[action].pad
        return max(self._axes.get(axis.number, 0) * axis.sign, 0) if isinstance(axis, Axis) else 0

    def _look(self) -> Vector2:
        tilt = look_of(self._push)
        return tilt if tilt.length() > _LOOK_FROM else Vector2()

    def _zoom(self) -> int:
        out, into = (self._push(action) > _TRIGGER_FROM for action in ZOOM)
        return into - out
