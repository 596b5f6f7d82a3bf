"""Holds back the presses that nobody meant: halves of double clicks, and those made unseen."""

from __future__ import annotations

import math
from collections.abc import Hashable

from pygame import Vector2

from .intents import Action, ButtonPress, Drag, Echo, Grab, Intent, KeyPress, Point, Release
from .mouse import SLACK

GAP = 0.65
"""Presses no further apart than this, in seconds, are one burst."""
_PATIENCE = 1.5  # whoever goes on pressing for so long means it
_SINGLE = (Action.CONFIRM, Action.BACK, Action.PAUSE, Action.PASTE)


class PressGuard:
    """Lets only the first press of a burst through, and none to a question that is too new to read.

    The second press is dropped, so that a double click is a click. Later ones may hurry things.
    Any other input ends the burst.
    """

    def __init__(self) -> None:
        self.hidden_at = -math.inf
        """When the scene was last out of the player's sight."""
        self.pointer: Vector2 | None = None
        """Where the mouse or a finger was last."""
        self._reading_time = 0.0
        self._control: Hashable = None
        self._at: Vector2 | None = None
        self._anywhere = self._is_held_back = False
        self._presses = 0
        self._last = self._spent_until = -math.inf

    def show_scene(self, now: float, reading_time: float) -> None:
        """Note that a new scene is on show, which takes no press for so many seconds."""
        self.hidden_at, self._spent_until, self._reading_time = now, now + _PATIENCE, reading_time

    def expect_another(self, after: float = 0) -> None:
        """Let the next press through, at once or after some seconds, as it is meant to come."""
        self._spent_until = self._last + after

    def lose_place(self) -> None:
        """Note that the window has moved, so that a second click may seem to be elsewhere."""
        self._anywhere = True

    def is_reading(self, now: float) -> bool:
        """Return whether the scene is still too new to take a press."""
        return now < self.hidden_at + self._reading_time

    def sift(self, intent: Intent, control: Hashable, now: float) -> Intent | None:
        """Return the intent, or what is left of it."""
        if isinstance(intent, Point | Drag | Release):
            return self._sift_pointing(intent, now)
        if not (intent in _SINGLE or isinstance(intent, Grab | KeyPress | ButtonPress)):
            self._control = None
            return intent
        is_echo = control == self._control and self._is_in_burst(now)
        self._control, self._last = control, now
        self._presses = self._presses + 1 if is_echo else 1
        self._at = intent.at if isinstance(intent, Grab) else None
        self._is_held_back = is_echo or self.is_reading(now)
        if self.is_reading(now):
            self._control = None  # so that the next press, once it is time, is no echo of this
        elif not is_echo:
            self._spent_until, self._anywhere = now + _PATIENCE, False
            return intent
        return Echo() if self._presses > 2 else None

    def _sift_pointing(self, intent: Point | Drag | Release, now: float) -> Intent | None:
        self.pointer = intent.at
        if self._at is None or (intent.at.distance_to(self._at) > SLACK and not self._anywhere):
            self._control = self._at = None
            return intent
        if isinstance(intent, Point):
            return None if self._control and self._is_in_burst(now) else intent
        self._last = now
        if self._is_held_back:
            return None
        self._spent_until = now + _PATIENCE
        return intent

    def _is_in_burst(self, now: float) -> bool:
        return now - self._last <= GAP and now < self._spent_until
