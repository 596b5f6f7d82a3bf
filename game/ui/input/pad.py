"""One gamepad."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Vector2
from pygame._sdl2.controller import Controller

from .bindings import ZOOM
from .controls import Controls
from .held import Repeater, look_of, view_intents
from .intents import Action, ButtonPress, Intent, Listening, Steer, intent_of, while_held
from .labels import Device, pad_family

# SDL's names, in the order of its numbers.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_FULL_TILT = 32767
# A stick or a trigger lets go later than it takes hold, so that it does not chatter.
_HOLD_FROM, _HOLD_UNTIL = 0.55, 0.35
_LOOK_FROM = 0.3
_STICK = "stick"


class Pad:
    def __init__(self, controller: Controller, controls: Controls) -> None:
        self._controller = controller  # its events stop if nothing refers to it
        self._controls = controls
        self.device: Device = pad_family(controller.name or "")
        self.last_press = (-1, -math.inf)
        """The button that went down last, and when."""
        self.original: Pad | None = None
        """If a driver shows one gamepad twice and this is the ignored copy, the other one."""
        self.let_go()

    def let_go(self) -> None:
        """Take nothing to be held, until the pad says so again."""
        self._pushed: dict[str | None, float] = defaultdict(float)
        self._steering = False
        self._repeater = Repeater()

    @property
    def held(self) -> bool:
        return self._repeater.active or bool(self._look() or self._zoom())

    def translate(self, event: Event) -> Iterator[Intent]:
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = _BUTTONS[event.button] if event.button < len(_BUTTONS) else "other"
            yield from self._button(name, event.type == pygame.CONTROLLERBUTTONDOWN)
            return
        name, tilt = _AXES[event.axis], event.value / _FULL_TILT
        if name.endswith("trigger"):
            pulled = tilt > (_HOLD_UNTIL if self._pushed[name] else _HOLD_FROM)
            if pulled != self._pushed[name]:
                yield from self._button(name, pulled)
        else:
            self._pushed[f"+{name}"], self._pushed[f"-{name}"] = max(tilt, 0), max(-tilt, 0)

    def update(self, dt: float) -> Iterator[Intent]:
        """Sticks are read once a frame, since their two axes arrive as separate events."""
        tilt = Vector2([self._pushed[f"+{axis}"] - self._pushed[f"-{axis}"] for axis in _AXES[:2]])
        was_steering = self._steering
        self._steering = tilt.length() > (_HOLD_UNTIL if was_steering else _HOLD_FROM)
        if not self._steering:
            self._repeater.release(_STICK)
        else:
            self._repeater.hold(_STICK, steer := Steer(tilt.x, tilt.y, aimed=True))
            if not was_steering:
                yield steer
        yield from self._repeater.update(dt)
        yield from view_intents(self._look(), self._zoom(), dt)

    def rumble(self, strength: float, seconds: float) -> None:
        with suppress(pygame.error):
            self._controller.rumble(strength, strength / 2, round(seconds * 1000))

    def _button(self, name: str, down: bool) -> Iterator[Intent]:
        self._pushed[name] = down
        action = self._controls.buttons.action_of(name)
        if not down:
            self._repeater.release(name)
        elif self._controls.listening is Listening.CONTROLS:
            yield ButtonPress(name, action)
        elif action and action not in ZOOM:  # which goes on for as long as it is held
            if again := while_held(action):
                self._repeater.hold(name, again)
            yield intent_of(action)

    def _push(self, action: Action) -> float:
        return self._pushed[self._controls.buttons.button_of(action)]

    def _look(self) -> Vector2:
        tilt = look_of(self._push)
        return tilt if tilt.length() > _LOOK_FROM else Vector2()

    def _zoom(self) -> float:
        return self._push(Action.ZOOM_IN) - self._push(Action.ZOOM_OUT)
